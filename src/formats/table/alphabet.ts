// What each symbol of a grid stands for. Where a symbol has several meanings, the numbers and the mine total decide.
import { Failure } from "../../failure.js";
import { cellName, type Point } from "../cells.js";
import { counted, excerpt, NeedsMineTotal } from "../importer.js";
import { countCells, counterOf, findCells, type Rows, widthOf } from "../rows.js";
import { firstThatHolds } from "./choose.js";
import type { Claims } from "./claims.js";
import type { Row } from "./shapes.js";
import { symbolOf } from "./symbols.js";

/** A grid in one alphabet: `*` a mine, `.` a safe cell, a digit, `#` hidden, `F` a flag. */
export interface Table {
  readonly rows: Rows;
  /** The mine total of a position, which is a grid with hidden cells or flags and no mines. A layout has none. */
  readonly total?: number;
  readonly notes: readonly string[];
}

type Alphabet = ReadonlyMap<string, string>;

const NUMBERS = "12345678";
const HIDDEN = ["#", "H", "?", "U"];
const PLAIN = [".", "_", "-", ""];
const MEANINGS: Record<string, string> = { "*": "a mine", "#": "hidden", F: "a flag", "0": "safe", ".": "safe" };

const nameOf = (symbol: string): string => (symbol === "" ? "a blank" : excerpt(symbol));

/** What a symbol may stand for in a grid with these symbols, the likeliest first. */
function meaningsOf(symbol: string, symbols: readonly string[]): string[] {
  const has = (...some: string[]): boolean => some.some((each) => symbols.includes(each));
  const orHidden = has(...HIDDEN, "*") ? [] : ["#"];
  if (symbol === "1" && symbols.every((each) => each === "0" || each === "1")) return ["1", "*"];
  if (/^[*F0-8]$/.test(symbol)) return [symbol];
  if (HIDDEN.includes(symbol)) return symbol === "#" ? ["#", "*"] : ["#"];
  // Among ones alone, the ones are as likely to be mines as the rest is to be hidden.
  if (PLAIN.includes(symbol)) return [symbol === "" ? "0" : ".", ...(has(..."02345678F") ? orHidden : [])];
  if (symbol === "X") return ["*", ...orHidden];
  if (symbol === "B") return has(...NUMBERS) ? ["*", "0"] : ["*"];
  if (symbol === "M") return has(...HIDDEN) ? ["F"] : ["*"];
  return symbol === "E" && has("M") ? ["."] : ["*"];
}

const alphabetsOf = (symbols: readonly string[]): Alphabet[] =>
  symbols.reduce<Alphabet[]>(
    (alphabets, symbol) =>
      alphabets.flatMap((known) =>
        meaningsOf(symbol, symbols).map((meaning) => new Map([...known, [symbol, meaning]])),
      ),
    [new Map()],
  );

/** A grid under one alphabet, with what a message needs. */
interface Candidate {
  readonly cells: readonly Row[];
  readonly alphabet: Alphabet;
  readonly rows: Rows;
  readonly hasNumbers: boolean;
}

const lineOf = ({ cells }: Candidate, y: number): string => `line ${cells[y]?.number}`;
const standingFor = ({ alphabet }: Candidate, meanings: string): string[] =>
  [...alphabet].filter(([, meaning]) => meanings.includes(meaning)).map(([symbol]) => symbol);

/** Only `*` is a mine beyond doubt. Another symbol needs the total, the numbers or, failing both, custom on its side. */
function checkMineSymbols(candidate: Candidate): void {
  const { cells, rows, hasNumbers } = candidate;
  const symbols = standingFor(candidate, "*");
  for (const symbol of symbols.filter((each) => each !== "*")) {
    const places = findCells(rows, "*").filter(({ x, y }) => cells[y]?.fields[x] === symbol);
    const isCustomary = ["B", "M", "X"].includes(symbol);
    const numbersRound = counterOf(rows, NUMBERS);
    const isBesideNumber = (place: Point): boolean => numbersRound(place) > 0;
    // An X that no number counts may still be hidden. A B that one counts is no blank.
    const isCounted = ["M", "9", "-1"].includes(symbol) || places[symbol === "B" ? "some" : "every"](isBesideNumber);
    if (hasNumbers ? isCounted : isCustomary && symbols.length === 1) continue;
    const fault = isCustomary
      ? `nothing tells whether ${nameOf(symbol)} is a mine, a hidden cell or a safe one`
      : `${nameOf(symbol)} is not a cell`;
    throw new Failure(`${lineOf(candidate, places[0]?.y ?? 0)}: ${fault}. Write * for a mine and . for a safe cell`);
  }
}

function checkNumbers(candidate: Candidate): void {
  const { cells, rows } = candidate;
  const minesRound = counterOf(rows, "*");
  for (const { x, y } of findCells(rows, `0${NUMBERS}`)) {
    const nearby = minesRound({ x, y });
    if (rows[y]?.[x] === String(nearby)) continue;
    throw new Failure(
      `${lineOf(candidate, y)}: ${nameOf(cells[y]?.fields[x] ?? "")} at ${cellName({ x, y })} has ${counted(nearby, "mine")} round it. Mend the number, or write . for every safe cell`,
    );
  }
}

function checkLayout(candidate: Candidate, total: number | undefined): void {
  const { rows, hasNumbers } = candidate;
  const mines = countCells(rows, "*");
  if (hasNumbers && mines === 0) {
    throw new Failure(`${lineOf(candidate, 0)}: the grid has numbers but no mine. If 1 stands for a mine, write *`);
  }
  if (mines !== total) checkMineSymbols(candidate);
  // With no other number, 0 is only a symbol for a safe cell.
  if (hasNumbers) checkNumbers(candidate);
  if (mines !== (total ?? mines))
    throw new Failure(`the grid should have ${counted(total ?? 0, "mine")}, and has ${mines}`);
  if (mines === rows.join("").length) throw new Failure(`${lineOf(candidate, 0)}: the grid has no safe cell`);
}

function checkPosition(candidate: Candidate): void {
  const { rows, hasNumbers, alphabet } = candidate;
  const [hidden = ""] = standingFor(candidate, "#F");
  const where = lineOf(candidate, findCells(rows, "#F")[0]?.y ?? 0);
  const [mine] = standingFor(candidate, "*");
  if (mine !== undefined) {
    throw new Failure(
      `${where}: ${nameOf(hidden)} belongs in a position, and ${nameOf(mine)} does not. Write a layout in * and . or a position in digits, H and F`,
    );
  }
  if (!hasNumbers && PLAIN.some((symbol) => alphabet.has(symbol) && alphabet.get(symbol) !== "#")) {
    throw new Failure(
      `${where}: with no numbers, nothing tells whether ${nameOf(hidden)} is a hidden cell or a mine. Write * for a mine`,
    );
  }
  if (standingFor(candidate, "#").filter((symbol) => symbol !== "?").length > 1) {
    throw new Failure(`${where}: the position has several symbols for a hidden cell. Write H for each`);
  }
  const hiddenRound = counterOf(rows, "#F");
  const odd = findCells(rows, NUMBERS).find(({ x, y }) => Number(rows[y]?.[x]) > hiddenRound({ x, y }));
  if (odd) {
    throw new Failure(
      `${lineOf(candidate, odd.y)}: the ${rows[odd.y]?.[odd.x]} at ${cellName(odd)} has too few hidden cells round it`,
    );
  }
}

function readWith(alphabet: Alphabet, cells: readonly Row[], { mines, minesLeft }: Claims): Table {
  const rows = cells.map(({ fields }) => fields.map((symbol) => alphabet.get(symbol)).join(""));
  const candidate = { cells, alphabet, rows, hasNumbers: rows.some((row) => /[1-8]/.test(row)) };
  const chosen = [...alphabet].filter(
    ([symbol, meaning]) => symbol !== meaning && !["H#", "_.", "-."].includes(symbol + meaning),
  );
  const notes = chosen.map(([symbol, meaning]) => `${nameOf(symbol)} read as ${MEANINGS[meaning]}`);
  if (!rows.some((row) => /[#F]/.test(row))) {
    checkLayout(candidate, mines);
    return { rows, notes };
  }

  checkPosition(candidate);
  const total = minesLeft === undefined ? mines : minesLeft + countCells(rows, "F");
  if (total !== undefined) return { rows, total, notes };
  const [hidden = "F"] = standingFor(candidate, "#");
  throw new NeedsMineTotal(
    `looks like a position, with ${nameOf(hidden)} for a hidden cell, and does not give its mine total. Put ${widthOf(rows)}x${rows.length}xMINES on its first line`,
  );
}

export function readAlphabet(given: readonly Row[], claims: Claims): Table {
  const cells = given.map(({ number, fields }) => ({ number, fields: fields.map(symbolOf) }));
  const symbols = [...new Set(cells.flatMap(({ fields }) => fields))];
  // One strange symbol can be shown to be the mine. Beside another mine, it is a slip.
  const strays = symbols.filter((symbol) => !/^[-*.?#_0-8BEFHMUX]?$/.test(symbol));
  if (strays.length > (symbols.includes("*") ? 0 : 1)) {
    const y = cells.findIndex(({ fields }) => fields.includes(strays[0] ?? ""));
    const written = given[y]?.fields[cells[y]?.fields.indexOf(strays[0] ?? "") ?? 0] ?? "";
    throw new Failure(
      `line ${cells[y]?.number}: ${excerpt(written)} is not a cell. Write * for a mine and . for a safe cell`,
    );
  }
  return firstThatHolds(
    alphabetsOf(symbols).map((alphabet) => () => readWith(alphabet, cells, claims)),
    "first",
  );
}
