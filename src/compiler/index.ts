export { type Compiler, type Diagnostic, Failure, type Program, type Source } from "./compiler.js";
export { findPackage, loadCompiler, withCompiler } from "./load.js";
export { Opaque, type Value } from "./value.js";
