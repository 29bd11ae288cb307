export interface DoctorFinding {
  check:
    | "config"
    | "mode"
    | "points"
    | "bundle"
    | "vendor"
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
  (status: DoctorFinding["status"]) =>
  (check: DoctorFinding["check"], message: string, fix?: string): DoctorFinding => ({ check, status, message, fix });

export const ok = finding("ok");
export const warn = finding("warn");
export const fail = finding("fail");
