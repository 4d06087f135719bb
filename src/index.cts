// The public types for CommonJS, which may not import an ES module unless it says so. Both get the very same types.
export type * from "./index.js" with { "resolution-mode": "import" };
