import { confirm, intro, multiselect, outro, select, text } from "@clack/prompts";
import { proposedSetups, SETUPS, signOfUse, titlesOf, wiredSetups } from "../../hosts/index.js";
import type { HostSetup } from "../../hosts/setup.js";
import { presetPoints } from "../../install/presets.js";
import { answer, Cancelled, unlessCancelled } from "../../install/prompts.js";
import { existingConfig, type Setup } from "../../install/records.js";
import { firstPoint, pathFault } from "./first-point.js";
import { GUARDS } from "./guards.js";
import type { Proposal } from "./proposals.js";

async function chooseHosts(root: string): Promise<HostSetup[]> {
  const wired = wiredSetups(root);
  const options = SETUPS.filter((setup) => !wired.includes(setup)).map((setup) => {
    const sign = signOfUse(setup, root);
    const title = setup.alsoGuards ? `${setup.title} or ${setup.alsoGuards}` : setup.title;
    return { value: setup, label: sign ? `${title} (found ${sign})` : title };
  });
  if (options.length === 0) return wired;
  const initialValues = proposedSetups(root).filter((setup) => !wired.includes(setup));
  const message = `Which ${wired.length ? "other " : ""}agents does your team use here? (Space toggles)`;
  return [...wired, ...(await answer(multiselect({ message, options, initialValues, required: wired.length === 0 })))];
}

async function chooseGuards(): Promise<Setup["config"]> {
  const config: Setup["config"] = {};
  for (const { section, question, choices } of GUARDS) {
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

/** Asks only about the files that are missing: no `proposed`, no points. `undefined` when the person cancels. */
export function interview(
  root: string,
  proposed?: Proposal[],
  preset?: object[],
  named?: HostSetup[],
): Promise<(Setup & { hosts: HostSetup[] }) | undefined> {
  intro("askfirst: make coding agents ask before they decide");
  return unlessCancelled(async () => {
    const hosts = named ?? (await chooseHosts(root));
    const config = existingConfig(root) ? {} : await chooseGuards();
    const points = proposed
      ? [...(await chooseStarters(proposed)), ...(preset ?? (await chooseAdoption())), ...(await chooseOwnPoint(root))]
      : [];
    if (!(await answer(confirm({ message: `Install the hook for ${titlesOf(hosts)} in this repository?` })))) {
      throw new Cancelled();
    }
    outro("Installing");
    return { config, points, hosts };
  });
}
