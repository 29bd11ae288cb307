import { parse as parseYaml } from "yaml";
import { isTable, listOf, type Table, tableAt } from "./tree.js";

const METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];
const NAMED_CHILDREN = ["properties", "responses", "content", "headers", "definitions", "$defs", "schemas"];
const SHARED = ["parameters", "requestBodies", "securitySchemes", "pathItems"];
const SINGLE_CHILDREN = ["schema", "items", "additionalProperties", "requestBody", "components"];

function parseDocument(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseYaml(text, { merge: true, logLevel: "error" });
  }
}

function resolve(document: Table, reference: string): unknown {
  const keys = reference.split("/").slice(1);
  const found = tableAt(document, ...keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")));
  return reference.startsWith("#/") && Object.keys(found).length > 0 ? found : undefined;
}

/**
 * One item for each thing that a client can rely on, named by the way to it. A file that holds only a part of a
 * description, such as one path or one schema, is read too. Throws where the syntax is broken.
 */
export function readOpenApi(text: string): string[] | undefined {
  const parsed = parseDocument(text);
  if (!isTable(parsed)) return undefined;
  const document = parsed;
  const items = new Set<string>();
  const open = new Set<unknown>();

  function child(node: unknown, place: string, followed: boolean): void {
    items.add(place.trim());
    visit(node, place, followed);
  }

  function parameters(list: unknown[], place: string, followed: boolean): void {
    for (const entry of list) {
      const { $ref } = tableAt(entry);
      const parameter = tableAt(typeof $ref === "string" ? (resolve(document, $ref) ?? entry) : entry);
      child(parameter, `${place} parameter ${parameter.$ref ?? `${parameter.in} ${parameter.name}`}`, followed);
    }
  }

  function reference(target: string, place: string, followed: boolean): void {
    // Following one reference makes moving a schema into `components` no removal. Following all would be exponential.
    if (followed) return;
    const found = resolve(document, target);
    if (found) visit(found, place, true);
    else items.add(`${place} $ref ${target}`.trim());
  }

  function visit(node: unknown, place: string, followed: boolean): void {
    if (!isTable(node) || open.has(node)) return;
    open.add(node);
    if (typeof node.$ref === "string") reference(node.$ref, place, followed);
    for (const type of [node.type].flat()) if (typeof type === "string") items.add(`${place} type ${type}`.trim());
    for (const value of [...listOf(node.enum), ...("const" in node ? [node.const] : [])]) {
      items.add(`${place} enum ${JSON.stringify(value)}`.trim());
    }
    for (const key of ["allOf", "oneOf", "anyOf"]) for (const part of listOf(node[key])) visit(part, place, followed);
    for (const key of SINGLE_CHILDREN) if (isTable(node[key])) visit(node[key], `${place} ${key}`, followed);
    for (const key of [...NAMED_CHILDREN, ...SHARED]) {
      for (const [name, value] of Object.entries(tableAt(node, key))) {
        if (key !== "responses" || !name.startsWith("x-")) child(value, `${place} ${key} ${name}`, followed);
      }
    }
    const methods = METHODS.filter((method) => isTable(node[method]));
    for (const method of methods) {
      child(node[method], `${place} ${method}`, followed);
      parameters(listOf(node.parameters), `${place} ${method}`, followed);
    }
    if (methods.length === 0) parameters(listOf(node.parameters), place, followed);
    open.delete(node);
  }

  visit(document, "", false);
  for (const key of ["paths", "webhooks"]) {
    for (const [path, item] of Object.entries(tableAt(document, key)))
      if (!path.startsWith("x-")) child(item, path, false);
  }
  if (items.size === 0 && !("openapi" in document || "swagger" in document)) {
    // A part may be a map of paths or of schemas.
    for (const [name, value] of Object.entries(document)) visit(value, name, false);
  }
  return [...items];
}
