import type { CompiledPoint } from "@askfirst/points";
import { gatesPath } from "@askfirst/points/rules";

const NAME = "askfirst-doctor";

function filledIn(glob: string, name: string): string {
  return glob
    .replace(/^(?:\.?\/)+/, "")
    .replace(/\/$/, "/**")
    .replace(/\{([^{},]*),[^{}]*\}/g, "$1")
    .replaceAll("**/", "")
    .replace(/\*+/g, name)
    .replaceAll("?", "x");
}

/** A path that the point gates whatever is written to it, where one is easy to make up. */
export function gatedSample(point: CompiledPoint, name = NAME): string | undefined {
  if (point.gate_content || !point.gate_on.includes("create")) return undefined;
  return point.gate_globs
    .map((glob) => filledIn(glob, name))
    .find((file) => !file.split("/").includes("..") && gatesPath(point, file));
}

export function ungatedSample(points: CompiledPoint[]): string | undefined {
  return [`${NAME}.txt`, `${NAME}/sample`].find((file) => !points.some((point) => gatesPath(point, file)));
}
