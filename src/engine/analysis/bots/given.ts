/**
 * Reads the cells and symbols that a question, or a bot's answer, is given.
 *
 * Bad input gives a `Complaint` in place of the result. That is a string, so it fits wherever a set of cells does, and
 * a question that is given one passes it on. It comes out at the end of a whole chain of questions, or as the `Problem`
 * of a bot's game.
 */
import type { Face } from "../../board/faces.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { IsAbsent, MustBe, None, NonLiteralKind, NotLiteral, Quote, Refusal } from "../../core/input.js";
import type { Clip } from "../../core/text.js";
import type { CellAsText, CellKinds, ReadGivenCell } from "../../game/single.js";
import type { NotAMove } from "../../moves/notation.js";
import type { AnySurvey } from "./survey.js";

/** Names or zero-based pairs. `undefined` names no cell, so the `cell` of a `Hint` can be passed on as it is. */
export type GivenCells = string | readonly [x: number, y: number] | undefined;

export type Complaint<
  About extends "cell" | "symbol" | "game" = "cell" | "symbol" | "game",
  Why extends string = string,
> = `bad ${About}: ${Why}`;

/** Whether `Given` is some of `Allowed`, and not `any`. For an invalid game, which allows nothing, not even `never` is. */
export type IsAmong<Given, Allowed> = unknown extends Given
  ? false
  : [Given] extends [Allowed]
    ? [Allowed] extends [never]
      ? false
      : true
    : false;

/** Tells the compiler that a result is a string, or a set of them, so that a user's generic type can pass it on. */
export type AsText<Result> = [Result] extends [infer Text extends string] ? Text : never;

/** The names of the `Given` cells on the board of a game, or one complaint. */
export type CellsOn<On extends AnySurvey, Given> = On["game"]["status"] extends "invalid"
  ? GameComplaint<On>
  : CellsOfGrid<On["game"]["field"]["grid"], Given>;

type GameComplaint<On extends AnySurvey> = Complaint<"game", On["game"]["problem"] & string>;

export type CellsOfGrid<Grid extends AnyGrid, Given> = unknown extends Given
  ? Complaint<"cell", NotLiteral<"a cell", NonLiteralKind<Given> & string>>
  : OrComplaint<ReadEach<Grid, Given>>;

// biome-ignore format: a flat ladder
type ReadEach<Grid extends AnyGrid, One> =
  One extends ForEach ?
    IsAbsent<One> extends true ? never
    : NonLiteralKind<One> extends infer Kind extends string ? Complaint<"cell", NotLiteral<"a cell", Kind>>
    : One extends Complaint ? One
    : One extends string | readonly [number, number] ? NameOrComplaint<ReadGivenCell<Grid, "", One>, Clip<CellAsText<One>>>
    : Complaint<"cell", MustBe<"a cell", CellKinds, Quote<One>>>
  : never;

// biome-ignore format: a flat ladder
type NameOrComplaint<Read, Text extends string> =
  Read extends CellName ? Read
  : Read extends Refusal<NotAMove> ? Complaint<"cell", MustBe<"a cell", CellKinds, Quote<Text>>>
  : Complaint<"cell", `${Text} ${(Read & Refusal)["problem"]}`>;

/** `Read`, unless there are complaints among it. Then it is one of those. */
type OrComplaint<Read> = [Extract<Read, Complaint>] extends [never] ? Read : OneOf<Extract<Read, Complaint>>;

/** Some member of a union. Inference from parameters joins them into overloads, and of overloads it takes the last. */
type OneOf<Members> = (Members extends ForEach ? (get: () => Members) => void : never) extends (get: infer All) => void
  ? All extends () => infer Last
    ? Last
    : never
  : never;

export type FaceKinds = "one or more of '#', 'F', 'X', '*', 'W' and '0' to '8'";

/** A complaint about the game or about `Shown`, or `None`. */
// biome-ignore format: a flat ladder
export type FacesComplaint<On extends AnySurvey, Shown> =
  On["game"]["status"] extends "invalid" ? GameComplaint<On>
  : unknown extends Shown ? Complaint<"symbol", MustBe<"a symbol", FaceKinds, NonLiteralKind<Shown> & string>>
  : [Shown] extends [Face] ? None
  : [Extract<Shown, Complaint>] extends [never] ? Complaint<"symbol", `a symbol must be ${FaceKinds}`>
  : OrComplaint<Shown>;
