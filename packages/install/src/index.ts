export { SourceMissing } from "./vendor/source.js";
export { type Vendoring, vendoring, vendorRemoval } from "./vendor/vendor.js";
