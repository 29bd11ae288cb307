export { hostNamed, hostOfTranscript } from "@askfirst/hooks";
export { detectFormat } from "@askfirst/transcript";
