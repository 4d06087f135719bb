// Counts the games that `autoplay` wins from d4, with the mirror. Build first.
//
//     node scripts/win-rate.mjs [games] [level ...]
//
// It plays seeds 1 to `games`. A game on which `autoplay` gives up counts as not won.
/** @type {typeof import("../src/mirror/index.js")} */
const { autoplay, newGame, play, problem, status } = await import(
  new URL("../dist/mirror/index.js", import.meta.url).href
);

const LEVELS = /** @type {const} */ (["easy", "beginner", "intermediate", "expert"]);
const [count = "10000", ...names] = process.argv.slice(2);
const games = Number(count);
const levels = LEVELS.filter((level) => names.length === 0 || names.includes(level));

if (!Number.isInteger(games) || games < 1 || levels.length < names.length) {
  console.error(`usage: node scripts/win-rate.mjs [games] [${LEVELS.join(" | ")} ...]`);
  process.exit(2);
}

for (const level of levels) {
  let won = 0;
  const gaveUp = [];
  for (let seed = 1; seed <= games; seed++) {
    const end = autoplay(play(newGame({ level, seed }), "d4"));
    if (status(end) === "won") won++;
    if (problem(end)) gaveUp.push(seed);
  }
  // The normal approximation to a 95% confidence interval.
  const rate = won / games;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
  const share = `${(100 * rate).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
  console.log(`${level}: won ${won} of ${games}, ${share}; gave up on ${gaveUp.length} ${gaveUp.join(" ")}`.trim());
}
