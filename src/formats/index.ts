/** Other programs' boards and replays, in and out. All of this runs in a browser as well as in Node. */
export { Failure } from "../failure.js";
export { importFile, importGames, isInlineSource } from "./import.js";
export { type ImportOptions, NeedsMineTotal } from "./importer.js";
export { decodeGame, encodeGame } from "./link.js";
export type { ImportedGame } from "./verify.js";
