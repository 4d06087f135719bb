// Written by scripts/tables.mjs (`npm run tables`). Change that script, not this file.

import type { Table } from "../core/table.js";

/** A whole row of each level: `LineByCell`, with its loop written out. */
export interface LevelLines<Cells extends Table, Row extends string> {
  "a to j": `${Cells[`a${Row}`]}${Cells[`b${Row}`]}${Cells[`c${Row}`]}${Cells[`d${Row}`]}${Cells[`e${Row}`]}${Cells[`f${Row}`]}${Cells[`g${Row}`]}${Cells[`h${Row}`]}${Cells[`i${Row}`]}`;
  "a to q": `${Cells[`a${Row}`]}${Cells[`b${Row}`]}${Cells[`c${Row}`]}${Cells[`d${Row}`]}${Cells[`e${Row}`]}${Cells[`f${Row}`]}${Cells[`g${Row}`]}${Cells[`h${Row}`]}${Cells[`i${Row}`]}${Cells[`j${Row}`]}${Cells[`k${Row}`]}${Cells[`l${Row}`]}${Cells[`m${Row}`]}${Cells[`n${Row}`]}${Cells[`o${Row}`]}${Cells[`p${Row}`]}`;
  "a to ae": `${Cells[`a${Row}`]}${Cells[`b${Row}`]}${Cells[`c${Row}`]}${Cells[`d${Row}`]}${Cells[`e${Row}`]}${Cells[`f${Row}`]}${Cells[`g${Row}`]}${Cells[`h${Row}`]}${Cells[`i${Row}`]}${Cells[`j${Row}`]}${Cells[`k${Row}`]}${Cells[`l${Row}`]}${Cells[`m${Row}`]}${Cells[`n${Row}`]}${Cells[`o${Row}`]}${Cells[`p${Row}`]}${Cells[`q${Row}`]}${Cells[`r${Row}`]}${Cells[`s${Row}`]}${Cells[`t${Row}`]}${Cells[`u${Row}`]}${Cells[`v${Row}`]}${Cells[`w${Row}`]}${Cells[`x${Row}`]}${Cells[`y${Row}`]}${Cells[`z${Row}`]}${Cells[`aa${Row}`]}${Cells[`ab${Row}`]}${Cells[`ac${Row}`]}${Cells[`ad${Row}`]}`;
}
