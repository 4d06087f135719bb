import { expect, test } from "vitest";
import { dailyGame, dayOf } from "../../src/formats/daily.js";
import { newGame, play, status } from "../../src/mirror/index.js";

test.each([
  ["easy", "c3"],
  ["beginner", "e5"],
  ["intermediate", "h8"],
  ["expert", "o8"],
])("the %s board of the day is seeded by the local date, and opened at %s", (level, moves) => {
  expect(dailyGame(level, new Date(2026, 0, 5, 23, 59))).toEqual({
    setup: { level, seed: "2026-01-05", noGuess: true },
    moves,
  });
});

test("no Easy board of a year is won by its opening, and only those that would be leave the plain date", () => {
  const dates = Array.from({ length: 365 }, (_, day) => new Date(2026, 0, 1 + day));
  const after = (setup) => status(play(newGame(setup), "c3"));
  const changed = dates.filter((date) => {
    const { setup } = dailyGame("easy", date);
    expect(after(setup)).toBe("playing");
    expect(setup.seed).toMatch(new RegExp(`^${dayOf(date)}(/\\d+)?$`));
    return setup.seed !== dayOf(date);
  });
  expect(changed).toEqual(dates.filter((date) => after({ level: "easy", seed: dayOf(date), noGuess: true }) === "won"));
  expect(changed.length).toBeGreaterThan(0);
});
