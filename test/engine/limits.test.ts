// At each limit the game works, and past it the answer is a message. The mirror must say the same.
import { afterAll, describe, expect, test } from "vitest";
import { cellsOf, range } from "../../src/mirror/game/grid.js";
import { countNeighbors, layout, newGame, play } from "../../src/mirror/index.js";
import { compare } from "../support/cross-check.js";
import { evaluate, literal } from "../support/evaluate.js";
import { boardFile, boardType } from "../support/games.mjs";
import { Workspace } from "../support/workspace.mjs";

const small = { layout: ["*..", "...", "..*"] };
const toggles = (count) => range(count).map(() => "!a1");

/** Walls with a gap at alternate ends, which leave one blank corridor through the whole board. */
const corridor = range(47).map((y) =>
  y % 4 < 3 ? ".".repeat(100) : y % 8 < 4 ? "...".padEnd(100, "*") : "...".padStart(100, "*"),
);

describe.each(["5.9", "7.1"])("on TypeScript %s", (version) => {
  const ask = async (setup, moves, questions = ["status", "problem"]) =>
    (await compare(version, [{ setup, moves }], questions))[0];
  /** 7.1, the quicker, takes every case, and 5.9 one in three. */
  const some = (cases) => cases.filter((_, index) => version === "7.1" || index % 3 === 1);

  test.each(
    some([
      ["10,000 moves", small, toggles(10_000).join(" "), "ready"],
      ["a tuple of 1,200 moves", small, toggles(1200), "ready"],
      ["100,000 characters of moves", small, "b1".padStart(100_000), "playing"],
      ["300 chords that do nothing", small, `b1 ${"+b1 ".repeat(300)}`, "playing"],
      ["a page of nothing but commas", small, `${",".repeat(900)}b1`, "playing"],
      ["a flood of over 1,000 waves", { layout: corridor }, "a1", "won"],
      ["all cells but one as mines", { width: 50, height: 50, mines: 2499 }, "e5", "won"],
      ["a seed of 500 characters", { level: "beginner", seed: "x".repeat(500) }, "e5", "playing"],
    ]),
  )("%s works", async (_, setup, moves, status) => {
    expect(await ask(setup, moves, ["status", "problem", "rows"])).toMatchObject({ status, problem: undefined });
  });

  test.each(
    some([
      [small, toggles(10_001).join(" "), "move 10001 (!a1) is one too many"],
      [small, toggles(10_200), "move 10001 (!a1) is one too many"],
      [small, ["b1", ...toggles(10_000)].join(" "), "move 10001 (!a1) is one too many"],
      [small, range(50_001).map(() => "a"), "at most 50000 items"],
      [small, [...toggles(9998), "b1 a2 b2"].join(" "), "move 10001 (b2) is one too many"],
      [small, "b1".padStart(100_001), "at most 100000 characters"],
      [{ width: 51, height: 50, mines: 1 }, "b1".padStart(60_001), "at most 60000 characters"],
      [{ level: "easy", noGuess: true }, "b1".padStart(60_001), "at most 60000 characters"],
      [small, "x".repeat(5000), `move 1 (${"x".repeat(40)}...) is not a move`],
      [small, "?".repeat(2000), "move 1 (?) asks for a hint"],
      [{ width: 100, height: 100, mines: 2501 }, "", "mines must be at most 2500, or at least 7500"],
      [{ level: "easy", seed: "x".repeat(501) }, "", "at most 500 characters"],
      [{ level: "easy", seed: range(33).map(() => "1") }, "", "at most 32 bits"],
      [{ layout: [".".repeat(101)] }, "", "row 1 is too long"],
      [{ layout: [range(2000).map(() => ".")] }, "", "row 1 is too long"],
      [{ layout: [" ".repeat(3000)] }, "", "row 1 is too long"],
      [{ layout: range(101).map(() => ".") }, "", "at most 100 rows"],
      [{ layout: ".\n".repeat(101) }, "", "at most 100 rows"],
      [{ layout: "\n".repeat(3000) }, "", "at most 500 lines"],
      [{ width: 2, height: 2, mines: 1, noGuess: true }, "a1", "move 1 (a1) found no board that needs no guess"],
      [{ width: 80, height: 80, mines: 9, noGuess: true }, "a1", "found no board that needs no guess"],
    ]),
  )("case %# gives a message", async (setup, moves, message) => {
    expect((await ask(setup, moves)).problem).toContain(message);
  });

  test("Trace stops at 500 moves and at 200 waves, and says so", async () => {
    const long = `T.Trace<${literal(small)}, "${toggles(600).join(" ")}">`;
    const waves = `T.Trace<${literal({ layout: corridor })}, "a1">[0]["waves"]`;
    const answers = await evaluate(version, [
      `${long}[499]["did"]`,
      `${long}[500]["did"]`,
      `${long}["length"]`,
      `${waves}[200]`,
    ]);
    expect(answers).toEqual(["took the flag off a1", "Trace shows at most 500 moves", 501, "and more"]);
  });

  test("Solve plays a board of 50×50", async () => {
    const { solved } = await ask({ width: 50, height: 50, mines: 500, seed: 3 }, "e5", ["solved"]);
    expect(solved[2]).toBeUndefined();
    expect(solved[0].join("").replaceAll("#", "").length).toBeGreaterThan(100);
  });

  // Lone numbers on a lattice overlap in every direction, and prove nothing one or two at a time.
  test.each(some([49, 13]))(
    "a hint gives up on a lattice %i cells wide, and does not call it a guess",
    async (side) => {
      const isClue = (x, y) => x % 2 === 1 && y % 2 === 1;
      const draw = (mark) =>
        range(side).map((y) =>
          range(side)
            .map((x) => mark(x, y))
            .join(""),
        );
      const mines = draw((x, y) => (!isClue(x, y) && (x + 2 * y) % 3 === 0 ? "*" : "."));
      const counts = countNeighbors(mines);
      const position = draw((x, y) => (isClue(x, y) ? counts[y][x] : "#"));

      const { hint, problem } = await ask({ layout: mines, position }, "", ["hint", "problem"]);
      expect([problem, hint.cell]).toEqual([undefined, undefined]);
      expect(hint.reason).toContain("gave up");
    },
  );
});

describe("the dearest games that the limits allow fit in one hover", () => {
  const workspace = new Workspace();
  afterAll(() => workspace.close());

  /** Fills the move text with chords, no two spelt alike, so that the compiler's cache helps with none. */
  function crowd(setup, first) {
    const open = [...play(newGame(setup), first).open];
    const chords = open.flatMap((cell) => [`+${cell}`, `+${cell.toUpperCase()}`, `c ${cell}`]);
    const moves = [...first, ...chords].slice(0, 10_000);
    while (moves.join(" ").length > 59_990) moves.pop();
    return [...moves, "?"];
  }

  const dense = { width: 86, height: 86, mines: 2500 };
  const dealt = play(newGame(dense), "e5");
  const reveals = cellsOf(dealt.field.grid).filter((cell, i) => i % 2 === 0 && !dealt.field.mines.has(cell));

  const mines = layout(play(newGame({ width: 100, height: 100, mines: 2500 }), "e5"));
  // The dearest grid, since its table is computed and its neighborhoods are the widest.
  const knight = { grid: "knight", wrap: true };
  const position = countNeighbors(mines, knight).map((row, y) =>
    [...row].map((mark, x) => (mark === "*" || (x + 2 * y) % 5 === 0 ? "#" : mark)),
  );

  test.each([
    ["the most draws", dense, ["e5", ...reveals], 4_500_000],
    [
      "the largest position, cell by cell",
      { layout: mines.map((row) => [...row]), position, ...knight },
      [],
      5_000_000,
    ],
  ])("%s", (_, setup, first, most) => {
    const moves = crowd(setup, first);
    expect(play(newGame(setup), moves).problem).toBeUndefined();
    const { errors, instantiations } = workspace.check("7.1", boardFile(boardType(setup, moves)));
    expect(errors).toEqual([]);
    expect(instantiations).toBeLessThan(most);
  });
});
