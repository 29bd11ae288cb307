import { type OtherGuard, otherGuards, sideBySide, takeOver } from "@askfirst/install";
import { printWarnings } from "../../installing.js";
import { print } from "../../output.js";

async function agrees({ file, name }: OtherGuard): Promise<boolean> {
  const message = `${file} also runs ${name}, which reads the same points. Have askfirst take its place?`;
  return (await (await import("@clack/prompts")).confirm({ message })) === true;
}

/** `--yes` alone switches off nobody's guard. */
export async function offerTakeOver(root: string, flags: { yes?: boolean; takeOver?: boolean }): Promise<void> {
  for (const other of await otherGuards(root)) {
    if (!other.shared && (flags.takeOver || (!flags.yes && (await agrees(other))))) {
      takeOver(root, [other]);
      print(`askfirst took the place of ${other.name}. Commit ${other.file} and .askfirst/; uninstall gives it back.`);
    } else printWarnings([sideBySide(other)]);
  }
}
