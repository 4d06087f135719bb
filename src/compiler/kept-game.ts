import { LIMITS } from "../mirror/internal.js";
import type { Compiler, KeptProgram } from "./compiler.js";
import { type GameSource, movesText, twinOf } from "./game-file.js";
import { applyEdit } from "./moves.js";
import { textAt } from "./outline.js";
import { type Handle, isPlain, type Value } from "./value.js";

/** The moves that `Spelling` can spell. Any other is a bad move, and is played by a replay. */
export const SPELLABLE = /^[a-z\d!+* ]{1,20}$/i;

/** Past this many moves at once, a replay is the quicker way. */
const MOST_STEPS = 64;

/** A checker never frees a type. After this much work beyond its replay, it makes way for a fresh one. */
const MOST_INSTANTIATIONS = 3_000_000;

/** The same, for a compiler that does not count its work. */
const MOST_KEPT_STEPS = 1000;

/** The members that lead from a `Step` to the `Spelling` of a move. */
export const pathTo = (move: string): string[] => ["next", ...[...move].flatMap((character) => ["add", character])];

const follow = (start: Handle | undefined, path: readonly string[]): Handle | undefined =>
  path.reduce((handle, name) => handle?.member(name), start);

const [START, COMPILES] = ["__TypesweeperStart", "__TypesweeperCompiles"];

/** Whether the game is its setup and its script, and no more. Where it is not, the engine has a problem to name. */
const isRegular = ({ game, input: { setup, moves } }: GameSource): boolean =>
  !game.isComputed &&
  isPlain(setup) &&
  [moves].flat().length <= LIMITS.items &&
  [moves].flat().every((each: Value) => typeof each === "string") &&
  movesText(moves).length <= LIMITS.shortMoveText;

/** Two sources with the same key differ in nothing but their moves. */
function keyOf(source: GameSource): string {
  const { file, game, input } = source;
  const moves = isRegular(source) && (game.aliasedMoves ?? game.moves);
  const rest = moves ? applyEdit(file.text, { ...moves, text: "" }) : [file.text, input.moves];
  return JSON.stringify([file.path, game.name, input.setup, rest]);
}

/** The game's alias as it is written, but with no moves to play. */
function unplayed({ file: { text }, game: { alias, type, moves } }: GameSource): string {
  const { start, end } = alias.type.kind === "tuple" ? type : alias.type;
  return moves ? `${text.slice(start, moves.start)}""${text.slice(moves.end, end)}` : text.slice(start, end);
}

/** The type of the game after `moves`. */
function gameAfter(source: GameSource, moves: readonly string[]): string {
  const { file, game, script } = source;
  if (game.isComputed) return game.name;
  if (!isRegular(source) && moves.length === script.moves.length)
    return `__Typesweeper.Play<${textAt(file.text, game.type)}, "">`;
  // A `?` that is a move must not come last, where it would be none.
  const spelt = [...moves, ...(moves.at(-1) === "?" ? ["?"] : [])].join(" ");
  return `__Typesweeper.Play<__Typesweeper.NewGame<${textAt(file.text, game.setup)}>, ${JSON.stringify(spelt)}>`;
}

/**
 * The file with two aliases added to its end, where they see the same names as the game. One is its `Step`. The other
 * tells whether it compiles: with an unknown name in it, or an argument too many, it is `any`.
 */
const probeText = (source: GameSource, moves: readonly string[]): string => `${source.file.text}
;import type * as __Typesweeper from "typesweeper";
type ${START} = import("typesweeper/step").Step<${gameAfter(source, moves)}>;
type ${COMPILES} = 0 extends 1 & (${unplayed(source)}) ? false : true;
0;
`;

/** A checker that has replayed a game up to some move, and goes on from there a step at a time. `step.ts` says how. */
export class KeptGame {
  private readonly key: string;
  private readonly path: string;
  private readonly program: KeptProgram;
  /** `steps[n]` is the game after the replayed moves and the first `n` of `stepped`. */
  private readonly steps: (Handle | undefined)[];
  private readonly stepped: string[] = [];
  private readonly replayed: readonly string[];
  private readonly replayCost: number;
  private stepCount = 0;

  /** Replays `moves`, but for the last `undoable`, which it leaves to steps. */
  constructor(compiler: Compiler, source: GameSource, moves: readonly string[], undoable: number) {
    const spellableFrom = moves.findLastIndex((move) => !SPELLABLE.test(move)) + 1;
    this.replayed = isRegular(source) ? moves.slice(0, Math.max(spellableFrom, moves.length - undoable)) : moves;
    this.key = keyOf(source);
    this.path = twinOf(source.file.path, "typesweeper-probe");
    this.program = compiler.keep([{ path: this.path, text: probeText(source, this.replayed) }]);
    const compiles = this.program.value(this.path, COMPILES) === true;
    this.program.renewBudget(this.path);
    this.steps = [compiles ? this.program.type(this.path, START) : undefined];
    this.steps[0]?.member("moveCount");
    this.replayCost = this.instantiations;
  }

  get instantiations(): number {
    return this.program.instantiations();
  }

  /** Whether this is the same game, but `moves` part from it before the end of the replay. */
  isPast(source: GameSource, moves: readonly string[]): boolean {
    return keyOf(source) === this.key && this.replayed.some((move, index) => move !== moves[index]);
  }

  /** Whether steps lead from here to the game after `moves`, and are worth taking. */
  reaches(source: GameSource, moves: readonly string[]): boolean {
    if (keyOf(source) !== this.key || this.isPast(source, moves)) return false;
    const ahead = moves.slice(this.replayed.length + this.sharedSteps(moves));
    if (!isRegular(source)) return moves.length === this.replayed.length;
    const hasRoom = this.instantiations - this.replayCost < MOST_INSTANTIATIONS && this.stepCount < MOST_KEPT_STEPS;
    return hasRoom && ahead.length <= MOST_STEPS && ahead.every((move) => SPELLABLE.test(move));
  }

  /** The member at `path` of the game after `moves`, or none if the compiler met an error. */
  ask(moves: readonly string[], path: readonly string[]): { answer: Value } | undefined {
    const step = this.stepTo(moves);
    this.program.renewBudget(this.path);
    const member = follow(step, path);
    const answer = member?.value();
    return member && isPlain(answer) ? { answer } : undefined;
  }

  close(): void {
    this.program.close();
  }

  /** How many of the steps taken are on the way to `moves`. */
  private sharedSteps(moves: readonly string[]): number {
    const parting = this.stepped.findIndex((move, index) => move !== moves[this.replayed.length + index]);
    return parting < 0 ? this.stepped.length : parting;
  }

  private stepTo(moves: readonly string[]): Handle | undefined {
    const wanted = moves.slice(this.replayed.length);
    const shared = this.sharedSteps(moves);
    if (shared < wanted.length) {
      this.stepped.length = shared;
      this.steps.length = shared + 1;
    }
    for (const move of wanted.slice(shared)) {
      this.program.renewBudget(this.path);
      this.steps.push(follow(this.steps.at(-1), [...pathTo(move), "played"]));
      this.stepped.push(move);
      this.stepCount++;
    }
    return this.steps[wanted.length];
  }
}
