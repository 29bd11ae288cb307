export { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
