import type { IsUnion, None } from "./input.js";
import type { Clip } from "./text.js";

type Alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/**
 * One of `Keys` to name in a message: the first in alphabetical order, so that every compiler names the same one.
 * Keys that only other characters tell apart are named by what they share, followed by dots.
 */
export type FirstKey<Keys extends PropertyKey> = Narrow<Clip<`${Exclude<Keys, symbol>}`>, "", Alphabet>;

/** Grows `Prefix` a letter at a time, until only one key starts with it. */
type Narrow<Keys extends string, Prefix extends string, Letters extends string> =
  false extends IsUnion<Keys>
    ? Keys
    : Prefix extends Keys
      ? Prefix
      : Initial<Keys, Prefix, Letters> extends infer Longer extends string
        ? Narrow<Extract<Keys, `${Longer}${string}`>, Longer, Letters>
        : `${Prefix}...`;

/** `Prefix`, and the first letter that some key has after it. */
type Initial<Keys, Prefix extends string, Letters> = Letters extends `${infer Letter}${infer Rest}`
  ? [Extract<Keys, `${Prefix}${Letter}${string}`>] extends [never]
    ? Initial<Keys, Prefix, Rest>
    : `${Prefix}${Letter}`
  : None;
