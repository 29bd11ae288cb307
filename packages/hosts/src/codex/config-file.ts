import { readText } from "@askfirst/files";
import { parse, TomlError } from "smol-toml";

export interface ConfigFile {
  path: string;
  /** Empty where the file is missing or broken. */
  values: object;
  problem?: string;
}

export function readConfig(path: string): ConfigFile {
  try {
    return { path, values: parse(readText(path) ?? "") };
  } catch (error) {
    // The parser's message quotes the lines around the fault, which may hold a key.
    const problem =
      error instanceof TomlError
        ? `${path}:${error.line} is not valid TOML.`
        : `${path} cannot be read: ${(error as Error).message}`;
    return { path, values: {}, problem };
  }
}

export const valueAt = ({ values }: ConfigFile, ...keys: string[]) =>
  keys.reduce<unknown>((table, key) => (table as Record<string, unknown> | undefined)?.[key], values);
