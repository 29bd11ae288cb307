import type { Call } from "@askfirst/core";

export type Input = Call["input"];

export const text = (value: unknown) => (typeof value === "string" ? value : "");
export const optionalText = (value: unknown) => (typeof value === "string" ? value : undefined);
export const firstText = (input: Input, ...keys: string[]) => keys.map((key) => optionalText(input[key])).find(Boolean);
export const records = (value: unknown): Input[] => (Array.isArray(value) ? value.map((item) => item ?? {}) : []);

/** A matcher for exactly these tools. */
export const anyOf = (tools: string[]) => `^(?:${tools.join("|")})$`;
