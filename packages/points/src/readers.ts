import { quietly } from "@askfirst/files";
import { readDependencies } from "./readers/dependencies.js";
import { readMigration } from "./readers/migration.js";
import { readOpenApi } from "./readers/openapi.js";
import { readProto } from "./readers/proto.js";
import { readSkips } from "./readers/skips.js";

export { dependencyName, sameDependency } from "./readers/dependency-name.js";

/** The items in a file's text, or `undefined` where it cannot be parsed. `file` is from the root, and picks the format. */
export type Reader = (file: string, text: string) => string[] | undefined;

function tolerant(read: Reader): Reader {
  return (file, text) => quietly(() => read(file, text.replace(/^\uFEFF/, "")));
}

/** What `gate_content.of` compares in place of lines. */
export const readers: Record<"dependencies" | "migration" | "skips" | "api", Reader> = {
  dependencies: tolerant(readDependencies),
  migration: tolerant(readMigration),
  skips: tolerant(readSkips),
  api: tolerant((file, text) => (/\.proto$/i.test(file) ? readProto(text) : readOpenApi(text))),
};

/** Every dependency in a manifest, development and indirect ones too: installing one of these again is a bump. */
export const declaredDependencies: Reader = tolerant((file, text) => readDependencies(file, text, true));
