import { type Choices, clipped, effectOf, GUARD_OFFERS, type Offer, proposalName } from "@askfirst/install";
import { oneLine } from "@askfirst/scrub";
import { multiselect, select } from "@clack/prompts";
import { width } from "../../output.js";
import { answer } from "../../prompts.js";

function ticked<T>(message: string, all: T[], on: T[], labelOf: (one: T) => string, required = false): Promise<T[]> {
  const options = all.map((one, value) => ({ value, label: clipped(labelOf(one), width() - 16) }));
  const initialValues = all.flatMap((one, at) => (on.includes(one) ? at : []));
  const picked = answer(multiselect({ message, options, initialValues, required }));
  return picked.then((indexes) => all.filter((_, at) => indexes.includes(at)));
}

async function hosts(offer: Offer, choices: Choices): Promise<Choices> {
  const all = offer.hosts.filter(({ wired }) => !wired);
  const on = all.filter(({ name }) => choices.hosts.includes(name));
  const labelOf = ({ title, guests }: Offer["hosts"][number]) => [title, ...guests].join(" or ");
  const picked = await ticked("Which agents work here?", all, on, labelOf, all.length === offer.hosts.length);
  return { ...choices, hosts: picked.map(({ name }) => name) };
}

async function points({ available }: Offer, choices: Choices): Promise<Choices> {
  // A preset is taken whole, so its first point stands for it.
  const preset = available.filter(({ origin }) => origin === "preset");
  const all = available.filter((one) => preset.indexOf(one) < 1);
  const picked = await ticked("Which points?", all, choices.points, (one) =>
    one === preset[0]
      ? `the adoption preset: ${preset.length} questions before a move to a standard`
      : `${oneLine(proposalName(one)).padEnd(16)}  ${effectOf(one)}`,
  );
  const declared = choices.points.filter(({ origin }) => origin === "declared");
  return { ...choices, points: [...declared, ...picked.flatMap((one) => (one === preset[0] ? preset : one))] };
}

/** Lets the person change one thing. `"scope"` is a switch between a shared and a local installation. */
export async function adjusted(offer: Offer, choices: Choices, canSwitch: boolean): Promise<Choices | "scope"> {
  const guards = async () => ({
    ...choices,
    guards: await ticked("Which guards?", GUARD_OFFERS, choices.guards, ({ label }) => label),
  });
  const other = `Other hook: ${choices.takeOver ? "keep it beside askfirst" : "have askfirst take its place"}`;
  const ways: [isOffered: boolean, label: string, change: () => Promise<Choices | "scope">][] = [
    [offer.available.length > 0, "Points: which rules and starters", () => points(offer, choices)],
    [offer.hosts.some(({ wired }) => !wired), "Agents: which to wire", () => hosts(offer, choices)],
    [!offer.config, "Guards: only warn, or switch on more", guards],
    [canSwitch, offer.local ? "Files: for the team" : "Files: for me alone, nothing to commit", async () => "scope"],
    [offer.others.some(({ shared }) => !shared), other, async () => ({ ...choices, takeOver: !choices.takeOver })],
    [true, "Nothing: go back", async () => choices],
  ];
  const options = ways.flatMap(([isOffered, label, change]) => (isOffered ? { label, value: { change } } : []));
  return (await answer(select({ message: "Adjust what?", options }))).change();
}
