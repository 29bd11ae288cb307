export type { JudgedCall, Playback, PlaybackOptions, Step } from "./replay/step.js";
