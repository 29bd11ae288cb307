import { dirname, isAbsolute, join, parse, sep } from "node:path";
import type { Disk } from "./analysis.js";
import { type Budget, limits } from "./limits.js";
import { childOf, type Entry, exists, kindOf, MISSING } from "./tree.js";

const SEPARATOR = sep === "/" ? "/" : /[\\/]/;
const MOST_LINKS = 40;

function split(path: string): [root: string, ...names: string[]] {
  const { root } = parse(path);
  const names = path.slice(root.length).split(SEPARATOR);
  return [root, ...names.filter((name) => name !== "" && name !== ".")];
}

/** The disk with the command's changes laid over it. Paths are absolute. */
export class Overlay {
  /** Its children are the roots of the file system. */
  private top: Entry = { kind: "folder" };
  private generation = 0;
  private listed = 0;
  private hasLinks = false;

  constructor(
    readonly disk: Disk,
    private readonly budget: Budget,
  ) {}

  snapshot(): Entry {
    this.generation++;
    return this.top;
  }

  restore(top: Entry): void {
    this.generation++;
    this.top = top;
  }

  /** Resolves `..` and the links that the command made. `undefined` past a link whose target is unknown. */
  locate(path: string, followLast = true): string | undefined {
    let [here, ...rest] = split(path);
    if (!this.hasLinks) return join(here, rest.join(sep));
    for (let links = 0, name = rest.shift(); name !== undefined; name = rest.shift()) {
      const next = join(here, name);
      const entry = this.entry(next);
      if (entry.kind !== "link" || (!rest.length && !followLast)) here = next;
      else {
        if (entry.content === undefined || entry.maybe || ++links > MOST_LINKS) return undefined;
        const [root, ...names] = split(entry.content);
        if (isAbsolute(entry.content)) here = root;
        rest = [...names, ...rest];
      }
    }
    return here;
  }

  entry(path: string): Entry {
    const [root, ...names] = split(path);
    this.budget.spend(0.05 + (names.length * path.length) / 20_000);
    return names.reduce(childOf, this.root(root));
  }

  kind(path: string): "file" | "folder" | undefined {
    return kindOf(this.entry(path), this.disk);
  }

  exists(path: string): boolean {
    return exists(this.entry(path), this.disk);
  }

  isLink(path: string): boolean {
    const { kind, origin } = this.entry(path);
    return kind === "link" || (origin !== undefined && this.disk.isLink(origin));
  }

  /** The command has changed neither it nor anything under it. */
  isUntouched(path: string): boolean {
    const { origin, children, maybe } = this.entry(path);
    return origin === path && !children?.size && !maybe;
  }

  read(path: string): string | undefined {
    const { kind, origin, content, maybe } = this.entry(path);
    if (maybe) return undefined;
    const text = origin ? this.disk.read(origin) : kind === "file" ? content : undefined;
    this.budget.spend((text?.length ?? 0) / 1000);
    return text;
  }

  list(path: string): string[] | undefined {
    const entry = this.entry(path);
    if (kindOf(entry, this.disk) !== "folder" || this.listed > limits.names) return undefined;
    const onDisk = entry.origin ? this.disk.list(entry.origin) : [];
    if (!onDisk) return undefined;
    const names = new Set(onDisk);
    for (const [name, child] of entry.children ?? []) {
      if (exists(child, this.disk)) names.add(name);
      else names.delete(name);
    }
    this.listed += names.size;
    return [...names].sort();
  }

  /** Also makes the folders above it. */
  put(path: string, entry: Entry): void {
    this.hasLinks ||= entry.kind === "link";
    if (entry !== MISSING && dirname(path) !== path && this.kind(dirname(path)) !== "folder") {
      this.put(dirname(path), { kind: "folder" });
    }
    const names = split(path);
    const last = names.pop() ?? "";
    this.top = this.own(this.top);
    let folder = this.top;
    for (const name of names) {
      const child = this.own(folder === this.top ? this.root(name) : childOf(folder, name));
      folder.children?.set(name, child);
      folder = child;
    }
    folder.children?.set(last, entry);
  }

  private root(name: string): Entry {
    return this.top.children?.get(name) ?? { kind: "disk", origin: name };
  }

  /** Makes the roots of two snapshots comparable. */
  withRootsOf(top: Entry, other: Entry): Entry {
    const children = new Map(top.children);
    for (const origin of other.children?.keys() ?? []) {
      if (!children.has(origin)) children.set(origin, { kind: "disk", origin });
    }
    return { kind: "folder", children };
  }

  private own(entry: Entry): Entry {
    if (entry.owner === this.generation) return entry;
    this.budget.spend((entry.children?.size ?? 0) / 200);
    return { ...entry, children: new Map(entry.children), owner: this.generation };
  }
}
