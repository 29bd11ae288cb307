// A call from the default host seldom needs the others, so they are a part of their own.
export { hosts } from "@askfirst/hosts";
