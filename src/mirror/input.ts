/** Telling good input from bad. Each message has the type of its twin, so the two cannot drift apart. */

import type { WholeFrom } from "../engine/board/sizes.js";
import type { MustBe, Refusal } from "../engine/core/input.js";

export type { Refusal };

export const refuse = <Message extends string>(problem: Message): Refusal<Message> => ({ problem });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" && value !== null && "problem" in value;

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isWhole = (value: unknown): value is number => typeof value === "number" && /^\d+$/.test(`${value}`);

export const length = (text: string): number => [...text].length;

export const clip = (text: string): string => (length(text) > 40 ? `${[...text].slice(0, 40).join("")}...` : text);

export function quote(value: unknown): string {
  if (typeof value === "string") return `'${clip(value)}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "number" || typeof value === "boolean" || value === null || value === undefined)
    return `${value}`;
  return Array.isArray(value) ? "a list" : "an object";
}

export const mustBe = (key: string, wanted: string, value: unknown): MustBe<string, string, string> =>
  `${key} must be ${wanted}, not ${quote(value)}`;

export const choiceProblem = (
  key: string,
  value: unknown,
  allowed: readonly unknown[],
  wanted: string,
): string | undefined => (allowed.includes(value) ? undefined : mustBe(key, wanted, value));

export function rangeProblem(key: string, value: unknown, low: number, high: number): string | undefined {
  const wanted: WholeFrom<string, string> = `a whole number from ${low} to ${high}`;
  return isWhole(value) && value >= low && value <= high ? undefined : mustBe(key, wanted, value);
}

/** The value at `key`, or `fallback` when there is none. */
export const option = (given: Record<string, unknown>, key: string, fallback?: unknown): unknown =>
  given[key] === undefined ? fallback : given[key];

/** The items of a list as one text, with `after` after each. */
export function join(key: string, items: readonly unknown[], after: string): string | Refusal {
  const bad = items.findIndex((item) => typeof item !== "string" && typeof item !== "number");
  return bad < 0 ? items.map((item) => `${item}${after}`).join("") : refuse(mustBe(key, "text", items[bad]));
}

const ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** One of some keys to name in a message: the first in alphabetical order. */
export function firstKey(keys: readonly string[], prefix = ""): string {
  const candidates = [...new Set(keys.map(clip))].filter((key) => key.startsWith(prefix));
  if (candidates.length === 1) return candidates.join("");
  if (candidates.includes(prefix)) return prefix;
  const letter = [...ALPHABET].find((next) => candidates.some((key) => key.startsWith(prefix + next)));
  return letter ? firstKey(keys, prefix + letter) : `${prefix}...`;
}
