import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { quietly } from "./quietly.js";
import { superprojectOf } from "./submodules.js";

interface WalkOptions {
  /** The most entries to look at. */
  limit: number;
  /** 1 lists the folder's own files alone. */
  depth?: number;
  skip?: (folderName: string) => boolean;
}

/** The files under `folder`, relative to it, shallowest first. Links are not followed, nor other projects entered. */
export function walk(folder: string, { limit, depth = Number.POSITIVE_INFINITY, skip }: WalkOptions) {
  const files: string[] = [];
  const queue = [{ prefix: "", level: 1 }];
  let seen = 0;
  for (const { prefix, level } of queue) {
    if (seen > limit) return { files, complete: false };
    const entries = quietly(() => readdirSync(`${folder}/${prefix}`, { withFileTypes: true })) ?? [];
    if (prefix && entries.some(({ name }) => name === ".git") && !superprojectOf(resolve(folder, prefix))) continue;
    seen += entries.length;
    for (const entry of entries) {
      if (entry.name === ".git") continue;
      if (!entry.isDirectory()) files.push(prefix + entry.name);
      else if (level < depth && !skip?.(entry.name))
        queue.push({ prefix: `${prefix}${entry.name}/`, level: level + 1 });
    }
  }
  return { files, complete: seen <= limit };
}
