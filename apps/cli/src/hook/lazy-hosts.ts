// In core, this stands in for the lists of hosts and of formats, so that a call from Claude Code loads no other host.
import type * as Part from "./parts/hosts.js";

const part = (): typeof Part => require("./hosts.cjs");

export const hostNamed: typeof Part.hostNamed = (name) => part().hostNamed(name);
export const hostOfTranscript: typeof Part.hostOfTranscript = (path) => part().hostOfTranscript(path);
export const detectFormat: typeof Part.detectFormat = (path) => part().detectFormat(path);
