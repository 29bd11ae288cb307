export { findAdrDir, loadCorpus, parseRecord, scopeOf } from "@askfirst/adr";
