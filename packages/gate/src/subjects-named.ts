// The subjects that a person means by a word: a path, a dependency, a command, or the name of an open request.
import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { CompiledPoint } from "@askfirst/points";
import { dependencyName, gatesPath, shownName } from "@askfirst/points/rules";
import type { Checkout } from "./checkout.js";
import type { Subject } from "./request.js";
import { requestsIn } from "./requests.js";

/** Empty where the point could never hold it. A path is tried from `cwd`, then from the root. */
export async function subjectsNamed(
  word: string,
  point: CompiledPoint,
  checkout: Checkout,
  cwd = checkout.root,
): Promise<Subject[]> {
  const { root } = checkout;
  const files = [cwd, root].map((folder) => relative(root, resolve(folder, word)).replaceAll("\\", "/"));
  const exists = (file: string) => existsSync(resolve(root, file)) || checkout.committed(file) !== undefined;
  const holdsFiles =
    point.gate_renames || point.gate_actions?.some((action) => /^(?:files|secrets|generated)\./.test(action));
  // Only a file that is being created can be one that is not there.
  const mayBeHeld = (file: string) =>
    gatesPath(point, file) ? point.gate_on.includes("create") || exists(file) : holdsFiles && exists(file);
  const isDependency = point.gate_content?.of === "dependencies";

  if (/\s/.test(word.trim())) {
    const { commands } = (await import("@askfirst/shell")).analyze(word, cwd);
    const [request] = await requestsIn({ changes: [], shell: { commands, call: word } }, [point], checkout);
    if (request) return request.subjects;
  }
  const file = files.find((one) => mayBeHeld(one) && exists(one)) ?? files.find(mayBeHeld);
  if (file !== undefined) return isDependency ? [] : [{ kind: "file", name: shownName(file), file }];
  const name = isDependency && !/\s/.test(word) ? dependencyName(word) : undefined;
  if (name) return [{ kind: "dependency", name: shownName(name) }];
  const isProgram = point.gate_commands.some((pattern) => pattern === word);
  return isProgram ? [{ kind: "command", name: shownName(word), argv: [word] }] : [];
}
