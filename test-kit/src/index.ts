// Nothing here loads askfirst's source, so a test of one package loads only that package.
export * from "./damage.js";
export * from "./folder.js";
export * from "./paths.js";
export * from "./repository.js";
export * from "./snapshot.js";
export * from "./terminal.js";
