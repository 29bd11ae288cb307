export * from "@askfirst/core";
export * from "@askfirst/hosts";
export {
  createContext,
  type HostFiles,
  hostFiles,
  hostNamed,
  hostOfTranscript,
  listTranscripts,
  respond,
  runHook,
} from "./with-hosts.js";
