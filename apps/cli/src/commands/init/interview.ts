import {
  type Choices,
  GUARD_OFFERS,
  type InstallOptions,
  type install,
  type Offer,
  type Proposal,
  presetPoints,
} from "@askfirst/install";
import { inWords, type Written } from "@askfirst/learn";
import { printable } from "@askfirst/scrub";
import { confirm, intro, multiselect, outro, select, text } from "@clack/prompts";
import { allOf } from "../../installing.js";
import { answer, Cancelled, unlessCancelled } from "../../prompts.js";
import { firstPoint, pathFault } from "./first-point.js";

async function chooseHosts(hosts: Offer["hosts"]): Promise<Offer["hosts"]> {
  const wired = hosts.filter((host) => host.wired);
  const others = hosts.filter((host) => !host.wired);
  if (others.length === 0) return wired;
  const options = others.map((host) => {
    const title = [host.title, ...host.guests].join(" or ");
    return { value: host, label: host.found ? `${title} (found ${host.found})` : title };
  });
  const initialValues = others.filter(({ chosen }) => chosen);
  const message = `Which ${wired.length ? "other " : ""}agents does your team use here? (Space toggles)`;
  return [...wired, ...(await answer(multiselect({ message, options, initialValues, required: wired.length === 0 })))];
}

async function chooseGuards(): Promise<Choices["config"]> {
  const config: Choices["config"] = {};
  for (const { section, question, choices } of GUARD_OFFERS) {
    const options = choices.map(({ label, hint }, value) => ({ label, hint, value }));
    const settings = choices[await answer(select({ message: question, options }))]?.settings;
    if (settings) config[section] = settings;
  }
  return config;
}

async function chooseStarters(proposed: Proposal[]): Promise<object[]> {
  if (proposed.length === 0) return [];
  const ids = await answer(
    multiselect({
      message: "These fit this repository. Which should need your approval? (Space toggles)",
      options: proposed.map(({ id, asks, frequency }) => ({ value: id, label: `${id}: ${frequency}`, hint: asks })),
      initialValues: proposed.map(({ id }) => id),
      required: false,
    }),
  );
  return proposed.filter(({ id }) => ids.includes(id)).map(({ point }) => point);
}

async function chooseLearned(learned: Written[] = []): Promise<Written[]> {
  if (learned.length === 0) return [];
  const options = learned.map((value) => ({ value, label: printable(`${value.source}: ${inWords(value)}`) }));
  const message = "Your instruction files have these rules. Which should be enforced? (Space toggles)";
  return answer(multiselect({ message, options, initialValues: learned, required: false }));
}

async function chooseAdoption(): Promise<object[]> {
  const points = presetPoints("adoption");
  const message = `Is an agent about to bring this repository onto a standard? The adoption preset adds ${points.length} questions, on language, layout, product and more.`;
  return (await answer(confirm({ message, initialValue: false }))) ? points : [];
}

async function chooseOwnPoint(root: string): Promise<object[]> {
  const typed = await answer(
    text({
      message: "Any other path that an agent should not write without asking you? (Enter to skip)",
      placeholder: "a file, folder or glob, such as db/",
      validate: (value = "") => pathFault(value.trim()),
    }),
  );
  const path = typed?.trim();
  if (!path) return [];
  const asks = await answer(
    text({
      message: "What should it ask you first?",
      placeholder: "such as: Which database do we use?",
      validate: (value) => (value?.trim() ? undefined : "Type the question."),
    }),
  );
  return [firstPoint(root, path, asks.trim())];
}

/** Asks only about the files that are missing, and not about what the flags have settled. */
async function interview(offer: Offer, { hosts: named, preset }: InstallOptions): Promise<Choices> {
  const { root, starters } = offer;
  intro("askfirst: make coding agents ask before they decide");
  const hosts = named ? offer.hosts.filter(({ chosen }) => chosen) : await chooseHosts(offer.hosts);
  const config = offer.needsConfig ? await chooseGuards() : {};
  const learned = await chooseLearned(offer.learned);
  const points = starters
    ? [
        ...(await chooseStarters(starters)),
        ...(preset ? presetPoints(preset) : await chooseAdoption()),
        ...(await chooseOwnPoint(root)),
      ]
    : [];
  const message = `Install the hook for ${allOf(hosts.map(({ title }) => title))} in this repository?`;
  if (!(await answer(confirm({ message })))) throw new Cancelled();
  outro("Installing");
  return { config, points, learned, hosts: hosts.map(({ name }) => name) };
}

/** `undefined` when the person cancels. */
export const installByInterview = (options: InstallOptions, installer: typeof install) =>
  unlessCancelled(() => installer({ ...options, choose: (offer) => interview(offer, options) }));
