export { type AskConfig, type Config, configSchema, type Mode, parseConfig } from "./schema.js";
