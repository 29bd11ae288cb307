export { analyze } from "@askfirst/shell";
