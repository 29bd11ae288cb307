export * from "./light.js";
export {
  type AdrConfig,
  type AskConfig,
  type ClarifyConfig,
  type Config,
  type ConsultConfig,
  configSchema,
  type DecisionsConfig,
  type Mode,
  parseConfig,
} from "./schema.js";
export { mergeConfigs, parseConfigOver, parseNamed, type Shared } from "./shared.js";
