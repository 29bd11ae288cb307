// Stands in for the text decoder, whose tables cost more to set up than the rest of an ungated call's work.
const decoder = () => require("eager-decoder");

exports.legacyHookDecode = (bytes: Buffer): string => decoder().legacyHookDecode(bytes);
exports.getBOMEncoding = (bytes: Buffer): string | null => decoder().getBOMEncoding(bytes);
