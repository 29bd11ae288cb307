export * from "@askfirst/ledger";
