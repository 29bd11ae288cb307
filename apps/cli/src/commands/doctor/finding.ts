export interface Finding {
  check:
    | "config"
    | "mode"
    | "points"
    | "bundle"
    | "wiring"
    | "settings"
    | "trust"
    | "answers"
    | "consult"
    | "git"
    | "probe"
    | "fired";
  /** `fail` is for what stops the guards. */
  status: "ok" | "warn" | "fail";
  message: string;
  fix?: string;
  /** Set where the finding is about one host. */
  host?: string;
}

export const UPDATE = "Run askfirst update.";

const finding =
  (status: Finding["status"]) =>
  (check: Finding["check"], message: string, fix?: string): Finding => ({ check, status, message, fix });

export const ok = finding("ok");
export const warn = finding("warn");
export const fail = finding("fail");
