// The playground's saved games, without a browser: no saved move is lost unless the player removes that game.
import fc from "fast-check";
import { expect, test } from "vitest";
import { byGame, readEntries } from "../../web/src/saved/entries.js";
import { Shelf } from "../../web/src/saved/shelf.js";

const fileOf = (seed, moves) =>
  `import type { Minesweeper } from "typesweeper";\n// e5 reveals\ntype Game = Minesweeper<\n{ seed: ${seed} },\n"${moves}"\n>;`;
const seedIn = (text) => /seed: (\d*)/.exec(text)[1];
const movesIn = (text) => /\n"(.*)"\n/.exec(text)[1];
const withMove = (text, move) => fileOf(seedIn(text), `${movesIn(text)} ${move}`.trim());

/** One tab's view of the browser's storage. What that refuses stays in the tab, as in storage.ts. */
function storeOf(browser) {
  const refused = new Map();
  const flush = () => {
    for (const [key, value] of browser.isFull ? [] : refused) browser.stored.set(key, value);
    if (!browser.isFull) refused.clear();
  };
  return {
    keysFrom: (start) => [...new Set([...browser.stored.keys(), ...refused.keys()])].filter((k) => k.startsWith(start)),
    recall: (key) => refused.get(key) ?? browser.stored.get(key),
    isRefused: (key) => refused.has(key),
    remember(key, value) {
      refused.set(key, value);
      flush();
      return !refused.has(key);
    },
    forget(key) {
      refused.delete(key);
      browser.stored.delete(key);
    },
  };
}

class Tab {
  constructor(browser, link = fileOf(1, "")) {
    this.browser = browser;
    this.load(undefined, link);
  }

  load(bookmark, link) {
    this.shelf = new Shelf(storeOf(this.browser));
    this.open(this.shelf.locate(bookmark, link));
  }

  open(version) {
    this.shelf.show(version);
    Object.assign(this, { text: version.text, undone: [], done: [] });
  }

  reload() {
    this.load(this.shelf.bookmark, this.text);
  }

  edit(text) {
    this.done.push(this.text);
    this.undone = [];
    this.text = text;
    this.shelf.edit(text);
  }

  play(...moves) {
    for (const move of moves) this.edit(withMove(this.text, move));
  }

  type(keys) {
    for (const key of keys) this.edit(fileOf(seedIn(this.text), movesIn(this.text) + key));
  }

  start(text) {
    this.shelf.begin(text);
    this.edit(text);
  }

  undo() {
    this.undone.push(this.text);
    this.text = this.done.pop() ?? fileOf(seedIn(this.text), movesIn(this.text).replace(/ ?\S*$/, ""));
    this.shelf.edit(this.text);
  }

  redo() {
    this.done.push(this.text);
    this.text = this.undone.pop() ?? this.text;
    this.shelf.edit(this.text);
  }
}

const newBrowser = () => ({ stored: new Map(), isFull: false });
const entriesIn = (browser) => readEntries(storeOf(browser));
const movesKept = (browser) => entriesIn(browser).map(({ text }) => movesIn(text));
const words = (text) => movesIn(text).split(" ").filter(Boolean);
const continues = (text, line) =>
  seedIn(text) === seedIn(line) && words(line).every((move, index) => words(text)[index] === move);

const seed = fc.constantFrom(1, 12, 2);
const move = fc.constantFrom("a1", "a12", "!a1", "*");
const step = (name, ...given) => fc.tuple(fc.nat(1), fc.constant(name), ...given);
const steps = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: step("click", move) },
    { weight: 3, arbitrary: step("undo") },
    step("type", move),
    step("backspace", fc.nat(6)),
    step("seed", seed),
    step("start", seed),
    step("link", seed, fc.array(move, { maxLength: 4 })),
    step("continued", fc.array(move, { maxLength: 2 })),
    ...["resume", "remove", "restore"].map((name) => step(name, fc.nat(3))),
    ...["redo", "reload", "recent", "fill"].map((name) => step(name)),
  ),
  { maxLength: 40, size: "max" },
);

test("no saved move is lost by edits, undos, links, reloads, two tabs or full storage", () => {
  const property = fc.property(steps, (script) => {
    const browser = newBrowser();
    const tabs = [new Tab(browser), new Tab(browser)];
    /** Each text that a move was made in, once the browser had stored it. */
    let saved = [];
    const isKept = (line) => entriesIn(browser).some(({ text }) => continues(text, line));

    for (const [which, name, value, moves] of script) {
      const tab = tabs[which];
      const listed = tab.listed?.[value];
      const actions = {
        click: () => tab.play(value),
        type: () => tab.type(` ${value} `),
        backspace() {
          for (let key = 0; key < value; key++) tab.edit(fileOf(seedIn(tab.text), movesIn(tab.text).slice(0, -1)));
        },
        seed: () => tab.edit(fileOf(value, movesIn(tab.text))),
        start: () => tab.start(fileOf(value, "")),
        link: () => tab.open(tab.shelf.locate(undefined, fileOf(value, moves.join(" ")))),
        continued: () => tab.open(tab.shelf.locate(undefined, value.reduce(withMove, tabs[1 - which].text))),
        undo: () => tab.undo(),
        redo: () => tab.redo(),
        reload: () => tab.reload(),
        fill: () => Object.assign(browser, { isFull: !browser.isFull }),
        // The list goes stale while the other tab plays on.
        recent: () => Object.assign(tab, { listed: tab.shelf.list() }),
        resume() {
          const version = listed && (tab.shelf.follow(listed) ?? listed);
          if (!version) return;
          tab.shelf.resume(version);
          tab.open(version);
        },
        restore: () => listed && !browser.isFull && tab.shelf.remove([listed])(),
        remove() {
          if (!listed) return;
          tab.shelf.remove([listed]);
          saved = saved.filter(isKept);
        },
      };
      actions[name]();

      if (["click", "type"].includes(name) && !browser.isFull) saved.push(tab.text);
      expect(saved.filter((line) => !isKept(line))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 25, numRuns: 600 });
});

test("a game that is clicked or typed, with a slip undone and redone, is one entry", () => {
  const browser = newBrowser();
  const tab = new Tab(browser);
  tab.start(fileOf(2, ""));
  tab.play("e5", "a1", "!b2");
  tab.undo();
  tab.undo();
  tab.redo();
  tab.redo();
  tab.type(" n16 flag c3 ");
  expect(movesKept(browser)).toEqual(["e5 a1 !b2 n16 flag c3 "]);
});

test("a new seed, typed a key at a time, leaves the game and one draft", () => {
  const browser = newBrowser();
  const tab = new Tab(browser);
  tab.play("e5", "a1");
  for (const each of ["", 7, 78, 789]) tab.edit(fileOf(each, "e5 a1"));
  expect(entriesIn(browser).map(({ text }) => seedIn(text))).toEqual(["789", "1"]);
});

test("a draft that is pasted over is kept", () => {
  const browser = newBrowser();
  const tab = new Tab(browser);
  const work = `${tab.text}\ntype One = 1;\ntype Two = 2;`;
  tab.edit(work);
  tab.edit(fileOf(1, ""));
  expect(entriesIn(browser).map(({ text }) => text)).toContain(work);
});

test("a friend's moves never become one's own, nor take their place", () => {
  const browser = newBrowser();
  new Tab(browser).play("e5", "a1");
  const tab = new Tab(browser, fileOf(1, "e5 a1 b1"));
  tab.undo();
  tab.redo();
  tab.start(fileOf(2, ""));
  tab.undo();
  tab.play("c1");
  const owners = entriesIn(browser).map(({ text, borrowed }) => [movesIn(text), Boolean(borrowed)]);
  expect(owners).toEqual([
    ["e5 a1 b1 c1", true],
    ["e5 a1", false],
  ]);
});

test("a reload finds the other tab's moves, and those that storage refused, but not a removed game", () => {
  const browser = newBrowser();
  const tab = new Tab(browser);
  tab.play("e5");
  new Tab(browser, tab.text).play("a1");
  tab.reload();
  expect(movesIn(tab.text)).toBe("e5 a1");

  browser.isFull = true;
  tab.play("b1");
  browser.isFull = false;
  tab.reload();
  expect(movesKept(browser)).toEqual(["e5 a1 b1"]);

  tab.shelf.remove(tab.shelf.list());
  tab.reload();
  expect(movesKept(browser)).toEqual([]);
});

test("an entry of text and time alone is played on, and the versions of one game are listed together", () => {
  const browser = newBrowser();
  browser.stored.set("game:old", JSON.stringify({ text: fileOf(1, "e5 a1"), time: 1 }));
  const tab = new Tab(browser);
  tab.load({ key: "game:old", time: 1 }, fileOf(1, "e5"));
  tab.shelf.note({ summary: { title: "One", progress: "2 moves", board: "1" } });
  tab.play("b1");
  expect(entriesIn(browser)).toMatchObject([{ id: "game:old", summary: { title: "One" } }]);
  expect(entriesIn(browser)[0].summary.progress).toBeUndefined();

  tab.undo();
  tab.play("c1");
  tab.shelf.note({ summary: { title: "One", board: "1" } });
  const listed = byGame(entriesIn(browser)).map((versions) => versions.map(({ text }) => movesIn(text)));
  expect(listed).toEqual([["e5 a1 c1", "e5 a1 b1"]]);
});
