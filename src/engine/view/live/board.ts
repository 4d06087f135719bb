/**
 * The board that stays in view while one types.
 *
 * An editor can show the type of each parameter of a function, as an inlay hint. So the lines of the board are the
 * parameters of a function type, and a function that is given this type has the board beside it.
 */
import type { AnyGrid } from "../../board/grid.js";
import type { IsAbsent, None, NonLiteralKind } from "../../core/input.js";
import type { Limits } from "../../core/limits.js";
import type { Span } from "../../core/names.js";
import type { Exceeds, Minus, Tally, TallyOf } from "../../core/tally.js";
import type { Board, Checked, Game } from "../../game/checked.js";
import type { AnyGame } from "../../game/state.js";
import type { Standing } from "../facts.js";
import type { AnyScene, SceneOf, Typing } from "./scene.js";

/**
 * A function type with a parameter for each line of a board. With inlay hints on, an editor shows them.
 * `typesweeper init --live` writes such a file.
 *
 * `Room` is the width and the height that the file has lines for. They are the status, the column letters, the rows,
 * the letters again, and what the game has to say. Past 26 columns, the letters take two lines.
 *
 * With no `Room` they are the status, what the game has to say, two lines of letters, and the rows. A last parameter
 * `..._end` then shows `tooFewLines` for each row that has no line of its own.
 *
 * @example
 * ```ts
 * import type { LiveBoard, LiveGame } from "typesweeper";
 *
 * type FirstRow = Parameters<LiveBoard<LiveGame<{ layout: [".*.."] }, "a1 c1">, [4, 1]>>[2];
 * //=> " 1 #[#]# "
 * ```
 */
export type LiveBoard<G extends Game, Room extends AnyRoom | undefined = undefined> = (
  ...lines: LiveLines<Checked<G>, TypingIn<G>, Room>
) => void;

type AnyRoom = readonly [width: number, height: number];

// biome-ignore format: a flat ladder
type TypingIn<G> =
  G extends Board<infer Source>
    ? string extends Source["unfinished"] ? Typing<"", false>
    : Typing<Source["unfinished"], Source["asksForOdds"]>
  : Typing<"", false>;

/** Lines that the file has to spare stay empty. */
// biome-ignore format: a flat ladder
type LiveLines<G extends AnyGame, Now extends Typing, Room> =
  G["status"] extends "invalid" ? [status: "invalid", says: G["problem"], ...spare: ""[]]
  : IsAbsent<Room> extends true ? Unframed<G, SceneOf<G, Now>>
  : [Room] extends [AnyRoom] ? (IsRoom<Room> extends true ? InRoom<G, SceneOf<G, Now>, Room> : NoRoom)
  : NoRoom;

type IsRoom<Room extends AnyRoom> =
  | NonLiteralKind<Room>
  | NonLiteralKind<Room[0]>
  | NonLiteralKind<Room[1]> extends None
  ? `${Room[0 | 1]}` extends Span<"1", `${Limits["side"]}`>
    ? true
    : false
  : false;

type NoRoom = [problem: "the room of a LiveBoard must be [width, height], such as [30, 16]", ...spare: ""[]];

type Unframed<G extends AnyGame, Scene extends AnyScene> = [
  status: Standing<G>,
  says: Scene["says"],
  upper: Scene["upper"],
  lower: Scene["lower"],
  ...rows: Scene["rows"],
  ...spare: ""[],
];

/** What the game says comes last, where it can wrap onto more lines and move nothing but the moves. */
type InRoom<
  G extends AnyGame,
  Scene extends AnyScene,
  Room extends AnyRoom,
  Grid extends AnyGrid = G["field"]["grid"],
> =
  Fits<Grid, Room> extends true
    ? [
        status: Standing<G>,
        ...above: LetterLines<Scene, Room[0]>,
        ...rows: Scene["rows"],
        ...below: LetterLines<Scene, Room[0]>,
        ...unused: EmptyLines<Minus<TallyOf<Room[1]>, TallyOf<Grid["height"]>>>,
        says: Scene["says"],
        ...spare: ""[],
      ]
    : [status: TooFewLines<Grid>, ...above: LetterLines<Scene, Room[0]>, ...rows: Scene["rows"], ...spare: ""[]];

type Fits<Grid extends AnyGrid, Room extends AnyRoom> =
  Exceeds<TallyOf<Grid["height"]>, Room[1]> extends true
    ? false
    : [IsPastZ<Grid["width"]>, IsPastZ<Room[0]>] extends [true, false]
      ? false
      : true;

type TooFewLines<Grid extends AnyGrid> =
  `too few lines for ${Grid["width"]} by ${Grid["height"]}: write a new file with init --live`;

type IsPastZ<Width extends number> = Exceeds<TallyOf<Width>, 26>;

type LetterLines<Scene extends AnyScene, Width extends number> =
  IsPastZ<Width> extends true ? [upper: Scene["upper"], lower: Scene["lower"]] : [letters: Scene["lower"]];

type EmptyLines<Count extends Tally, Done extends ""[] = []> = Count extends `*${infer Rest}`
  ? EmptyLines<Rest, [...Done, ""]>
  : Done;
