// How hosts start a hook's command.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export type Launch = [program: string, args: string[]];
export type Shell = (command: string) => Launch;

export const onPath = (name: string) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => (folder ? [join(folder, `${name}.exe`), join(folder, name)] : []))
    .find(existsSync);

export const posixShell =
  (program: string): Shell =>
  (command) => [program, ["-c", command]];

export const powerShell: Shell = (command) => [
  onPath("pwsh") ?? "powershell.exe",
  ["-NoProfile", "-NonInteractive", "-Command", command],
];

/** For a host that always uses PowerShell on Windows. */
export const powerShellOr =
  (program: string): Shell =>
  (command) =>
    (process.platform === "win32" ? powerShell : posixShell(program))(command);
