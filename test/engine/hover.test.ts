// What a player sees: real hovers and completions, from the real language servers with default settings.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { newGame, play, rows } from "../../src/mirror/index.js";
import { openEditor } from "../support/editor.mjs";
import { boardType, gameType, IMPORT, winningMoves } from "../support/games.mjs";
import { Workspace } from "../support/workspace.mjs";

const expert = { level: "expert", seed: 5 };
const mostMoves = winningMoves(expert).slice(0, -5).join(" ");
const corner = { layout: ["*..", "...", "..*"] };

const TYPES = {
  small: boardType({ layout: ["*...", "....", "...*"] }, "b1 !a1 c3 c3 ?"),
  largestPlain: boardType({ width: 12, height: 12, mines: 30 }, "e5 e5 ?"),
  expert: boardType(expert, `${mostMoves} e5 ?`),
  emoji: boardType({ ...expert, theme: "emoji" }, `${mostMoves} e5 ?`),
  won: boardType({ ...expert, theme: "emoji" }, `${winningMoves(expert).join(" ")} a1`),
  wordy: boardType({ width: 12, height: 12, mines: 30 }, "e5 +e5 ?"),
  game: gameType({ level: "beginner", seed: 42 }, "e5"),
  bombs: 'T.SetBomb<2, 1, "1,0">',
  refusal: "T.Random<T.Bit[]>",
  own: boardType({ ...corner, theme: { "#": "█", 0: "·", F: "⚑" } }, "c1 !a1"),
  ownWide: boardType({ ...corner, theme: { base: "emoji", "#": "🌲" } }, "c1"),
  middle: boardType({ width: 100, height: 100, mines: 300 }, "ax50"),
  bottom: boardType({ width: 100, height: 100, mines: 300, theme: "emoji" }, "cv100"),
  invalid: boardType({ width: 0, height: 1, mines: 0 }, ""),
  one: boardType({ layout: ["*..", "..*", "..."] }, "a2"),
  other: boardType({ layout: ["*..", "...", "..*"] }, "a2"),
  step: `T.Trace<{ level: "beginner"; seed: 42 }, "e5">[0]`,
  reveal: `T.Reveal<${gameType(corner, "c1 !a1")}, "">`,
  flag: `T.Flag<${gameType(corner, "c1 !a1")}, "">`,
  chord: `T.Chord<${gameType(corner, "c1 !a1")}, "">`,
};
const LINES = [IMPORT, ...Object.entries(TYPES).map(([name, type]) => `type ${name}Game = ${type};`)];

/** The lines of a hover that have a label in quotes, as `[label, text]`. */
const lines = (hover) =>
  [...hover.matchAll(/^ *(?:"(.*)"|\[\w+: `(.*)\$\{any\}`\]): "(.*)";$/gm)].map(([, key, pattern, text]) => [
    key ?? pattern,
    text,
  ]);

/** Of those, the column letters and the rows. */
const labelled = (hover) => lines(hover).filter(([label]) => !/[a-z]/.test(label));

const graphemes = (text) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

describe.each(["5.9", "6.0", "7.1"])("TypeScript %s", (version) => {
  const workspace = new Workspace();
  let editor: Awaited<ReturnType<typeof openEditor>>;
  beforeAll(async () => {
    editor = await openEditor(workspace, version, LINES.join("\n"));
  });
  afterAll(async () => {
    await editor.close();
    workspace.close();
  });

  const lineOf = (name) => Object.keys(TYPES).indexOf(name) + 1;
  async function hover(name) {
    const text = await editor.hover({ line: lineOf(name), character: 6 });
    expect(text).not.toMatch(/ more \.\.\.|: any;|\\u/);
    return text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  }

  test("shows a small board as plain properties, in order", async () => {
    expect((await hover("small")).split(/\n */)).toEqual([
      "{",
      'note: "c3 is already open";',
      expect.stringMatching(/^hint: ".+";$/),
      '"  ": "a b c d";',
      '"01": "F 1 # #";',
      '"02": "# # # #";',
      '"03": "# # 1 #";',
      'status: "playing";',
      "minesLeft: 1;",
      "}",
    ]);
  });

  test("has room for the largest board of plain properties", async () => {
    const text = await hover("largestPlain");
    expect(labelled(text)).toHaveLength(13);
    expect(text).toMatch(/^\{\n *note.*\n *hint.*\n *status.*\n *minesLeft.*\n *" {2}":/);
  });

  test("turns to signatures when a long message leaves no room for properties", async () => {
    const text = await hover("wordy");
    expect(labelled(text)).toHaveLength(13);
    expect(lines(text)[0]).toEqual(["note", "e5 has no neighbor left to open"]);
  });

  test("shows Expert whole, under two lines of letters", async () => {
    const text = await hover("expert");
    const board = rows(play(newGame(expert), mostMoves)).map((row, y) => [
      `${y + 1}`.padStart(2, "0"),
      [...row.replaceAll("0", ".")].join(" "),
    ]);
    expect(labelled(text)).toEqual([
      ["..", "a a a a".padStart(59)],
      ["  ", [..."abcdefghijklmnopqrstuvwxyzabcd"].join(" ")],
      ...board,
    ]);
    expect(lines(text).slice(0, 3)).toEqual([
      ["note", "e5 is already open"],
      ["hint", expect.stringContaining("safe")],
      ["game", "playing, 99 mines left"],
    ]);
  });

  test.each(["emoji", "won"])("shows Expert whole in emoji: %s", async (name) => {
    const text = await hover(name);
    expect(
      labelled(text)
        .slice(2)
        .map(([, row]) => graphemes(row).length),
    ).toEqual(Array(16).fill(30));
    expect(text).toMatch(
      name === "won" ? /^\{\n.*problem.*"move \d+ \(a1\).*\n.*score.*"3BV \d+ in \d+ moves"/ : /hint/,
    );
  });

  test("draws a user's own symbols", async () => {
    expect(labelled(await hover("own")).map(([, row]) => row)).toEqual(["a b c", "⚑ 1 ·", "█ 2 1", "█ █ █"]);
    expect(labelled(await hover("ownWide")).at(1)).toEqual(["01", "🌲1️⃣⬜"]);
  });

  test("shows a window round the last move, and says so", async () => {
    const middle = lines(await hover("middle"));
    expect([middle[4][0], middle.at(-1)[0]]).toEqual(["39", "62"]);
    expect(middle[1]).toEqual(["window", "aj39 to bm62 of 100 by 100, round the last move"]);

    const bottom = lines(await hover("bottom"));
    expect(bottom.slice(2).map(([label]) => label.length)).toEqual(Array(18).fill(3));
    expect(bottom[1][1]).toContain("bs85 to cv100");
  });

  test("shows a bad setup as its problem", async () => {
    expect(await hover("invalid")).toContain('problem: "width must be a whole number from 1 to 100, not 0"');
  });

  test("gives no hidden mine away", async () => {
    expect(await hover("one")).toBe(await hover("other"));

    const game = await editor.hover({ line: lineOf("game"), character: 6 });
    const { mines } = play(newGame({ level: "beginner", seed: 42 }), "e5").field;
    expect(game).toContain('"e5"');
    expect([...mines].filter((mine) => game.includes(`"${mine}"`))).toEqual([]);
  });

  test("shows the members of a generator's result, and of a refusal", async () => {
    expect((await hover("bombs")).replace(/\s+/g, " ")).toBe('{ mines: "b1"; grid: [["_", "B"]]; }');
    expect(await hover("refusal")).toContain('problem: "bits must be a literal, not an array"');
  });

  test("shows a step of a trace with its board", async () => {
    const text = await hover("step");
    expect(text).toContain('did: "placed 10 mines, then opened cells from e5"');
    expect(labelled(text)).toHaveLength(10);
  });

  test.each([
    ["reveal", ["a2", "a3", "b3", "c3"]],
    ["flag", ["a1", "a2", "a3", "b3", "c3"]],
    ["chord", ["b1"]],
  ])("offers the cells where a %s does something", async (name, cells) => {
    const line = lineOf(name);
    expect((await editor.complete({ line, character: LINES[line].lastIndexOf('"') })).sort()).toEqual(cells);
  });
});
