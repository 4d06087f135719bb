/** Telling good input from bad. */
import type { Refusal } from "../../engine/core/input.js";
import * as say from "./messages.js";

export type { Refusal };

export const refuse = <Message extends string>(problem: Message): Refusal<Message> => ({ problem });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" && value !== null && "problem" in value;

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isWhole = (value: unknown): value is number => typeof value === "number" && /^\d+$/.test(`${value}`);

/** A message unless `value` is a whole number from `low` to `high`. */
export const rangeProblem = (key: string, value: unknown, low: number, high: number): string | undefined =>
  isWhole(value) && value >= low && value <= high ? undefined : say.mustBe(key, say.wholeFrom(low, high), value);

/** The value at `key`, or `fallback` when there is none. */
export const option = (given: Record<string, unknown>, key: string, fallback?: unknown): unknown =>
  given[key] === undefined ? fallback : given[key];

/** The items of a list as one text, with `after` after each. */
export function join(key: string, items: readonly unknown[], after: string): string | Refusal {
  const bad = items.findIndex((item) => typeof item !== "string" && typeof item !== "number");
  return bad < 0 ? items.map((item) => `${item}${after}`).join("") : refuse(say.notText(key, items[bad]));
}

/** A message unless `value` is `true`, `false` or missing. */
export const switchProblem = (key: string, value: unknown = false): string | undefined =>
  typeof value === "boolean" ? undefined : say.mustBe(key, "true or false", value);
