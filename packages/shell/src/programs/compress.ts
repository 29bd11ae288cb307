import type { Program } from "../program.js";
import { parseOptions } from "./options.js";
import { exists, located, mayExist, names } from "./paths.js";

const compressor =
  (extension: string, unpacks = false): Program =>
  (run) => {
    const options = parseOptions(run.args, { valued: names("-S --suffix -o -T --threads -p -D -F -C -M") });
    if (options.has("-c", "--stdout", "--to-stdout", "-l", "--list", "-t", "--test")) return;
    if (options.has("-r", "--recursive", "-N", "--name", "-F", "--format", "--output-dir-flat") || options.unknown) {
      return run.opaque(`${run.name} names its own output files`);
    }
    const suffix = options.value("-S", "--suffix") ?? extension;
    const unpacking = unpacks || options.has("-d", "--decompress", "--uncompress");
    const keeps = extension === ".zst" ? !options.has("--rm") : options.has("-k", "--keep");
    if (options.has("-o") && options.operands.every((path) => path === "-")) run.write(options.value("-o"));
    for (const named of located(run, options.operands)) {
      const path = unpacking && suffix === ".gz" && !exists(run, named) ? named + suffix : named;
      if (!mayExist(run, path) || run.kind(path) === "folder") continue;
      let output = options.value("-o");
      if (!unpacking) output ??= path.endsWith(suffix) ? undefined : path + suffix;
      else if (path.endsWith(suffix)) output ??= path.slice(0, -suffix.length);
      else if (/\.t(gz|xz|bz2?|zst)$/.test(path)) output ??= path.replace(/\.\w+$/, ".tar");
      if (output === undefined) run.opaque(`${run.name} on a file with an unexpected suffix`);
      if (output === undefined || (exists(run, output) && !options.has("-f", "--force"))) continue;
      run.write(output);
      if (!keeps) run.remove(path);
    }
  };

export const compressors: Record<string, Program> = {
  bunzip2: compressor(".bz2", true),
  bzip2: compressor(".bz2"),
  gunzip: compressor(".gz", true),
  gzip: compressor(".gz"),
  pigz: compressor(".gz"),
  unxz: compressor(".xz", true),
  unzstd: compressor(".zst", true),
  xz: compressor(".xz"),
  zstd: compressor(".zst"),
};
