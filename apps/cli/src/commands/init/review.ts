import { basename } from "node:path";
import { createInterface } from "node:readline/promises";
import { localHome } from "@askfirst/files";
import {
  type Choices,
  historyOf,
  type Installed,
  type InstallOptions,
  install,
  installLocally,
  type Offer,
  type Proposal,
  screenOf,
  type Tally,
} from "@askfirst/install";
import { print, width } from "../../output.js";
import { Cancelled } from "../../prompts.js";

class OtherScope extends Error {}

const keyOf = ({ written }: Proposal) => JSON.stringify(written);
const tallies = new Map<string, Tally | undefined>();

/** The screen for `choices`. Each point is counted once, when it is first shown. */
export async function screen(offer: Offer, choices: Choices, title: string, height: number): Promise<string> {
  const fresh = choices.points.filter((one) => !tallies.has(keyOf(one)));
  const counted = await historyOf(
    offer.root,
    fresh.map(({ point }) => point),
  );
  for (const [at, one] of fresh.entries()) tallies.set(keyOf(one), counted[at]);
  const tallyOf = (one: Proposal) => tallies.get(keyOf(one));
  return screenOf(offer, choices, { title, tallyOf, width: width(), height }).join("\n");
}

/** Whether the person says yes, and not "adjust". A no, Ctrl-C and the end of input cancel. */
export async function agrees(question: string, replies = /^(?:y|yes|)$/i): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
  try {
    for (;;) {
      const reply = (await Promise.race([terminal.question(question).catch(() => undefined), closed]))?.trim();
      if (reply === undefined) print("");
      if (reply === undefined || /^(?:no?|q|quit)$/i.test(reply)) throw new Cancelled();
      if (replies.test(reply)) return !/^a/i.test(reply);
    }
  } finally {
    terminal.close();
  }
}

/** Shows what would be installed until the person says yes to it. */
export async function installOnceAgreed(options: InstallOptions, local: boolean, kept?: Choices): Promise<Installed> {
  let choices = kept;
  async function choose(offer: Offer): Promise<Choices> {
    const carried = kept?.points.map(keyOf);
    const points = carried ? offer.available.filter((one) => carried.includes(keyOf(one))) : offer.defaults.points;
    choices = { ...offer.defaults, takeOver: true, ...kept, points };
    // Records that are there already decide where the installation lies.
    const canSwitch =
      !offer.config &&
      offer.available.length > 0 &&
      !offer.hosts.some(({ wired }) => wired) &&
      localHome(offer.root) !== undefined;
    const title = `askfirst would guard ${basename(offer.root)} like this. Nothing is written yet.`;
    for (;;) {
      print(`${await screen(offer, choices, title, Math.max(process.stdout.rows || 0, 24) - 2)}\n`);
      if (await agrees("Install? [Y]es, [n]o or [a]djust: ", /^(?:y|yes|a|adjust|)$/i)) return choices;
      const next = await (await import("./adjust.js")).adjusted(offer, choices, canSwitch);
      print("");
      if (next === "scope") throw new OtherScope();
      choices = next;
    }
  }
  try {
    return await (local ? installLocally : install)({ ...options, choose });
  } catch (error) {
    if (error instanceof OtherScope) return installOnceAgreed(options, !local, choices);
    throw error;
  }
}
