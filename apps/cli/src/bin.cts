#!/usr/bin/env node
// Compiling every command takes longer than `adr explain` needs to answer, so that one has a build of its own.
const [group, name] = process.argv.slice(2);
require(`${__dirname}/${group === "adr" && name === "explain" ? "adr-explain" : "commands"}.cjs`);
