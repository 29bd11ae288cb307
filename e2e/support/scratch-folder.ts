export { emptyEnvironment } from "@askfirst/test-kit";
