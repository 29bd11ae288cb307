export { parseConfig } from "@askfirst/config";
export { compilePoint, parsePoints } from "@askfirst/points";
