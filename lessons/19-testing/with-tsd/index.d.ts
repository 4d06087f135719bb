// What a package would publish. tsd looks for this file, and runs the tests in index.test-d.ts beside it.
export type { Next } from "../../parts.js";
