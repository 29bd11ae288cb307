// Every export here is a format that `detectFormat` tries.
export { claudeCodeFormat } from "./claude-code/format.js";
export { codexFormat } from "./codex/format.js";
export { copilotFormat } from "./copilot/format.js";
export { geminiFormat } from "./gemini/format.js";
export { opencodeFormat } from "./opencode/format.js";
export { piFormat } from "./pi/format.js";
