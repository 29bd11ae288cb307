export { parseConfig } from "@askfirst/config";
export { compileGlobs, compilePoint, parsePoints } from "@askfirst/points";
