/** Has the compiler find the bots of a file, and referee their games. */
import { basename } from "node:path";
import { Failure } from "../failure.js";
import type { Board } from "./answers.js";
import type { Compiler, Source } from "./compiler.js";
import { describeError, errorsOf, type GameFile, twinOf } from "./game-file.js";
import { type Outline, textAt } from "./outline.js";
import { isPlain } from "./value.js";

/** One game for a bot to play. */
export interface Trial {
  /** The bot's exported name. Without one, `Autoplay` plays by itself. */
  readonly bot: string | undefined;
  /** The type arguments of `Minesweeper` that the game starts from. */
  readonly start: string;
}

/** How a game ended. An `idle` bot is stuck without having made a move. */
export type Ending =
  | { readonly kind: "won" | "lost" | "stuck" | "idle"; readonly instantiations: number }
  | { readonly kind: "problem" | "overflow" | "silence"; readonly problem: string };

const NO_BOT = 'holds no bot. A bot looks like: export interface Mine extends Bot { reveal: "a1" }';

/** The errors of a type that is too deep, too long or too large a union. */
const OVERFLOWS = [2321, 2589, 2590, 2799, 2800, 2859, 5114];

const probeOf = ({ path }: GameFile): string => twinOf(path, "typesweeper-probe");

/** The file, and beside it a probe that sees its exports as `Bots`. */
const withProbe = (file: GameFile, text: string): Source[] => [
  { path: twinOf(file.path), text: file.text },
  {
    path: probeOf(file),
    text: `import type * as T from "typesweeper";
import type { IsBot, Misspellings } from "typesweeper/step";
import type * as Bots from ${JSON.stringify(`./${basename(twinOf(file.path))}`)};
${text}
`,
  },
];

/** The aliases that run a bot, or use one that does. To ask whether they are bots would play their games. */
function matchesIn(text: string, outline: Outline): Set<string> {
  const matches = new Set(["Autoplay"]);
  for (const { name, type } of outline) {
    const words = textAt(text, type).match(/[\w$]+/g) ?? [];
    if (words.some((word) => matches.has(word))) matches.add(name);
  }
  return matches;
}

/** The exports that could be bots, in the order of the text. A syntax error is a `Failure`. */
function candidatesIn(compiler: Compiler, { path, text }: GameFile): string[] {
  const twin = twinOf(path);
  return compiler.open([{ path: twin, text }], (program) => {
    const [error] = program.syntaxErrors(twin);
    if (error) throw new Failure(describeError(error));
    const matches = matchesIn(text, program.outline(twin));
    const declared = Array.from(program.syntax(twin).statements ?? [], ({ name }) => name?.text);
    return program
      .exports(twin)
      .filter((name) => /^[\p{ID_Continue}$]+$/u.test(name) && !matches.has(name))
      .sort((one, other) => declared.indexOf(one) - declared.indexOf(other) || one.localeCompare(other));
  });
}

/** "Cannot find name", with and without a suggestion. */
const UNKNOWN_NAMES = [2304, 2552];

/** The error that a bot most likely suffers from. A name that does not compile is `any`, and spoils it in silence. */
export function errorIn(compiler: Compiler, file: GameFile): string | undefined {
  const errors = errorsOf(compiler, file);
  const error = errors.find(({ code }) => UNKNOWN_NAMES.includes(code)) ?? errors[0];
  return error && `The file has an error at ${describeError(error)}`;
}

function withFirstError(compiler: Compiler, file: GameFile, message: string): string {
  const error = errorIn(compiler, file);
  return error ? `${message}. ${error}` : message;
}

export interface FoundBot {
  readonly name: string;
  /** A sentence for each member that is ignored, where the bot lacks one of nearly that name. A helper may have any name. */
  readonly slips: readonly string[];
}

const slipsOf = (name: string, misspellings: unknown): string[] =>
  Object.entries(Object(misspellings)).flatMap(([meant, written]) =>
    typeof written === "string" ? `${name} has ${written}, but Autoplay reads ${meant}` : [],
  );

/** The bots that a file exports. To have none is a `Failure`. */
export function findBots(compiler: Compiler, file: GameFile): FoundBot[] {
  const names = candidatesIn(compiler, file);
  const questions = names.map(
    (name, index) => `type Is${index} = IsBot<Bots.${name}>; type Near${index} = Misspellings<Bots.${name}>;`,
  );
  const bots = compiler.open(withProbe(file, `${questions.join("\n")}\n0;`), (program) =>
    names.flatMap((name, index) => {
      program.renewBudget(probeOf(file));
      if (program.value(probeOf(file), `Is${index}`) !== true) return [];
      return { name, slips: slipsOf(name, program.value(probeOf(file), `Near${index}`)) };
    }),
  );
  if (bots.length === 0) throw new Failure(withFirstError(compiler, file, NO_BOT));
  return bots;
}

/** What the probe says of a game. A member that the compiler gave up on is `Opaque`. */
interface Result extends Pick<Board, "status" | "problem"> {
  readonly isIdle: boolean;
}

const trialText = ({ bot, start }: Trial): string => `type Start = T.Minesweeper<${start}>;
type End = T.Autoplay<Start${bot === undefined ? "" : `, Bots.${bot}`}>;
type Result = {
  status: T.Status<End>;
  problem: T.Problem<End>;
  isIdle: T.Status<End> extends "playing" ? (T.Rows<End> extends T.Rows<Start> ? true : false) : false;
};`;

/** Each game has a checker of its own, so it costs what it would in a hover, and has the same limits. */
export function playTrial(compiler: Compiler, file: GameFile, trial: Trial): Ending {
  const program = compiler.keep(withProbe(file, trialText(trial)));
  try {
    // The game is played while the probe is checked. Only then does the compiler say that it met a limit.
    const errors = program.diagnostics(probeOf(file));
    const overflow = errors.find(({ code }) => OVERFLOWS.includes(code));
    if (overflow) return { kind: "overflow", problem: `${overflow.message} (TS${overflow.code})` };
    const result = program.value(probeOf(file), "Result");
    const { status, problem, isIdle } = result as unknown as Result;
    if (!isPlain(result)) return { kind: "problem", problem: withFirstError(compiler, file, "it gives no game") };
    if (problem) {
      return { kind: "problem", problem: /\bany\b/.test(problem) ? withFirstError(compiler, file, problem) : problem };
    }
    const kind = status === "won" || status === "lost" ? status : isIdle ? "idle" : "stuck";
    return { kind, instantiations: program.instantiations() };
  } finally {
    program.close();
  }
}
