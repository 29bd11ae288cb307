export { scratchRepository } from "@askfirst/test-kit";
