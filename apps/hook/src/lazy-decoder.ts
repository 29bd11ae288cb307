// Stands in for the text decoder, whose tables cost more to set up than the rest of an ungated call's work.
import type * as Decoder from "./decoder.js";

const decoder = (): typeof Decoder => require("./decoder.cjs");

export const legacyHookDecode = (bytes: Buffer) => decoder().legacyHookDecode(bytes);
export const getBOMEncoding = (bytes: Buffer) => decoder().getBOMEncoding(bytes);
