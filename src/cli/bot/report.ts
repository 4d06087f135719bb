/** What a run of bots comes to, as a table, as notes and as JSON. */
import type { Ending } from "../../compiler/bots.js";
import type { Colors } from "../output.js";

/** The games of one player, in the order of their seeds. */
export interface Run {
  /** `undefined` for the built-in player. */
  readonly bot: string | undefined;
  readonly endings: readonly (Ending & { readonly seed: number })[];
}

const BUILT_IN = "Autoplay (built in)";

const countOf = ({ endings }: Run, ...kinds: Ending["kind"][]): number =>
  endings.filter(({ kind }) => kinds.includes(kind)).length;

const scoreOf = (run: Run): Record<"won" | "lost" | "stuck" | "failed", number> => ({
  won: countOf(run, "won"),
  lost: countOf(run, "lost"),
  stuck: countOf(run, "stuck", "idle"),
  failed: countOf(run, "problem", "overflow", "silence"),
});

/** How far, at most, Wilson's 95% interval reaches from the rate. Unlike the usual margin, it is not 0 at 0%. */
export function marginOf(won: number, games: number): number {
  const squared = 1.96 ** 2;
  const middle = (won + squared / 2) / (games + squared);
  const reach = Math.sqrt(squared * ((won * (games - won)) / games + squared / 4)) / (games + squared);
  return reach + Math.abs(middle - won / games);
}

/** The median. TypeScript 7.0 keeps no count, so there it is 0. */
function costOf({ endings }: Run): number | undefined {
  const costs = endings.flatMap((ending) => ("instantiations" in ending ? ending.instantiations : []));
  return costs.sort((one, other) => one - other)[costs.length >> 1];
}

const FAILURES = { problem: "stopped", overflow: "overflowed the compiler", silence: "never answered" };

/** What went wrong in the first game that has no result, and how many games were played for all that. */
export function faultOf({ endings }: Run, games: number): string | undefined {
  const failure = endings.find((ending) => "problem" in ending);
  if (!failure) return undefined;
  const rest = endings.length < games ? `. It played only ${endings.length} of the ${games} games` : "";
  return `${FAILURES[failure.kind]} on seed ${failure.seed}: ${failure.problem.replace(/\.$/, "")}${rest}`;
}

/** Only a bot that failed has `failed` and `problem`. */
export function toJson(run: Run, games: number): object {
  const { failed, ...score } = scoreOf(run);
  return { bot: run.bot, ...score, ...(failed > 0 && { failed, problem: faultOf(run, games) }) };
}

export function tableLines(runs: readonly Run[], colors: Colors): string[] {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const rows = runs.map((run) => {
    const [score, games] = [scoreOf(run), run.endings.length];
    return {
      bot: run.bot ?? BUILT_IN,
      ...score,
      "win rate": `${percent(score.won / games)}% ± ${percent(marginOf(score.won, games)).padStart(4)}`,
      instantiations: costOf(run),
    };
  });
  const optional = ["failed", "instantiations"];
  const columns = Object.keys(rows[0] ?? {}).flatMap((title, place) => {
    const values = rows.map((row) => row[title as keyof typeof row]);
    if (optional.includes(title) && !values.some(Boolean)) return [];
    const cells = [title, ...values.map((value) => value?.toLocaleString("en") ?? "-")];
    const width = Math.max(...cells.map(({ length }) => length));
    return [cells.map((cell) => (place === 0 ? cell.padEnd(width) : cell.padStart(width)))];
  });
  const [head = "", ...body] = [0, ...rows].map((_, line) => columns.map((cells) => cells[line]).join("  "));
  return [colors.bold(head), ...body];
}

/** The first seed of each kind of game that a bot did not win. */
function setbacksOf(run: Run): string {
  if (countOf(run, "idle") === run.endings.length) return "never answered with a move";
  const seedOf = (...kinds: Ending["kind"][]) => run.endings.find(({ kind }) => kinds.includes(kind))?.seed;
  const setbacks = Object.entries({ lost: seedOf("lost"), "was stuck": seedOf("stuck", "idle") });
  return setbacks.flatMap(([what, seed]) => (seed === undefined ? [] : `${what} on seed ${seed}`)).join(", and ");
}

/** A sentence on a player, if there is one to say. That the built-in player gives up is no fault of the file. */
export function noteOn(run: Run, games: number): string[] {
  const note = run.bot === undefined ? faultOf(run, games) : setbacksOf(run);
  return note ? [`${run.bot ?? BUILT_IN} ${note}.`] : [];
}
