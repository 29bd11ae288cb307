import { buildStamp, cached, type State } from "@askfirst/files";
import manifest from "../../package.json" with { type: "json" };

export const BUILD = buildStamp(manifest.version);

export const parsedOnce = <T>(state: State | undefined, name: string, source: string, parse: () => Promise<T>) =>
  cached(state, { name, version: BUILD, source }, parse);
