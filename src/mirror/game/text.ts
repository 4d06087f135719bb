/** How a message shows what the user wrote. */
import { LIMITS } from "./limits.js";

/** The length in characters, of which an emoji is one. */
export const length = (text: string): number => [...text].length;

export const clip = (text: string): string =>
  length(text) > LIMITS.quote ? `${[...text].slice(0, LIMITS.quote).join("")}...` : text;

export function quote(value: unknown): string {
  if (typeof value === "string") return `'${clip(value)}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "number" || typeof value === "boolean" || value === null || value === undefined)
    return `${value}`;
  return Array.isArray(value) ? "a list" : "an object";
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
