// How often `autoplay` and `champion` win the same games from d4, played by the mirror. Build first.
//
//     node bench/win-rate.mjs [games] [level] [first seed]
//
// It prints a row of the totals so far after every thousand games. A game that a player gives up counts as not won.
import { head, row } from "./table.mjs";

/** @type {typeof import("../src/mirror/index.js")} */
const mirror = await import(new URL("../dist/mirror/index.js", import.meta.url).href);

const [count = "120000", name = "expert", first = "1"] = process.argv.slice(2);
const [games, firstSeed] = [Number(count), Number(first)];
const level = /** @type {"expert"} */ (name);
const blank = mirror.newGame({ level, seed: firstSeed });
if (!Number.isInteger(games) || games < 1 || mirror.problem(blank)) {
  console.error(mirror.problem(blank) ?? "usage: node bench/win-rate.mjs [games] [level] [first seed]");
  process.exit(2);
}

/**
 * A mean in percent, with the normal approximation to its 95% confidence interval.
 * @type {(values: number[]) => string}
 */
function percent(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
  return `${(100 * mean).toFixed(2)} ± ${(196 * Math.sqrt(variance / values.length)).toFixed(2)}`;
}

/** @type {Record<"autoplay" | "champion", { won: number[]; gaveUp: number }>} */
const { autoplay, champion } = { autoplay: { won: [], gaveUp: 0 }, champion: { won: [], gaveUp: 0 } };
console.log(head(["Level", "Games", "Autoplay, %", "Champion, %", "Difference", "Given up"]));
for (let played = 1; played <= games; played++) {
  // The games share one grid, so that its table of neighbors is made once.
  const start = mirror.play({ ...mirror.newGame({ level, seed: firstSeed + played - 1 }), field: blank.field }, "d4");
  for (const [record, end] of /** @type {const} */ ([
    [autoplay, mirror.autoplay(start)],
    [champion, mirror.champion(start)],
  ])) {
    record.won.push(Number(mirror.status(end) === "won"));
    if (mirror.problem(end)) record.gaveUp++;
  }
  if (played % 1000 > 0 && played < games) continue;
  const gains = champion.won.map((won, game) => won - Number(autoplay.won[game]));
  const rates = [autoplay.won, champion.won, gains].map(percent);
  console.log(row([level, played, ...rates, `${autoplay.gaveUp} and ${champion.gaveUp}`]));
}
