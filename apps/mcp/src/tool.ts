import type { Corpus } from "@askfirst/adr";
import { oneLine } from "@askfirst/scrub";
import * as z from "zod";
import { type Pager, pagerFor } from "./paging.js";
import { Refusal } from "./refusal.js";
import type { Target } from "./target.js";

export interface Tool {
  name: string;
  description: string;
  schema: z.ZodType;
  call(input: unknown, target: Target, corpus: Corpus): object;
}

export const limit = z.int().min(1).max(100).default(20).describe("The most results on one page.");
export const text = z
  .string()
  .max(1000)
  .regex(/\S/, "Give some text")
  .refine((value) => !value.includes("\0"), "Remove the NUL character");

const cursor = z.string().max(200).optional().describe("The last reply's nextCursor, with the same other arguments.");

/** A paged tool, whose one schema is both advertised and enforced. */
export function defineTool<Shape extends z.ZodRawShape>(tool: {
  name: string;
  description: string;
  input: Shape;
  run(input: z.output<z.ZodObject<Shape>>, call: { target: Target; corpus: Corpus; page: Pager }): object;
}): Tool {
  const { name, description } = tool;
  const schema: z.ZodType<Record<string, unknown>> = z.strictObject({ ...(tool.input as z.ZodRawShape), cursor });
  return {
    name,
    description,
    schema,
    call(input, target, corpus) {
      const parsed = schema.safeParse(input);
      if (!parsed.success) {
        const faults = parsed.error.issues.map(({ path, message }) => `${path.join(".") || "arguments"}: ${message}`);
        const takes = [...Object.keys(tool.input), "cursor"].join(", ");
        throw new Refusal("bad-arguments", `${oneLine(faults.join("; "), 600)}. ${name} takes ${takes}.`);
      }
      const { cursor: place, limit: _, ...request } = parsed.data;
      const page = pagerFor([name, request], corpus.fingerprint, place as string | undefined);
      return tool.run(parsed.data as z.output<z.ZodObject<Shape>>, { target, corpus, page });
    },
  };
}
