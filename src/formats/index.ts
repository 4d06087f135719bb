/** Other programs' boards and replays, in and out. All of this runs in a browser as well as in Node. */
export { FormatError } from "./format-error.js";
export { importGames } from "./formats.js";
export { decodeGame, encodeGame } from "./link.js";
export type { ImportedGame, ImportedSetup } from "./verify.js";
