/**
 * Names for the jobs of a conditional type whose test cannot fail. All are `unknown`, which every type extends;
 * the name says which job is meant.
 */

/**
 * `Cell extends ForEach ? F<Cell> : never` applies `F` to each member of the union `Cell`, and unites the results.
 *
 *     new Set([...cells].flatMap(f))
 */
export type ForEach = unknown;

/**
 * `Value extends EvaluateNow ? Result<A, B> : never` computes `A` and `B` at once, and builds `Result` from them.
 *
 * Directly under an alias, the arguments of an interface wait until they are read, and meanwhile hold on to all that
 * they are made from. A loop would leave a chain of them, too deep for the compiler to follow.
 */
export type EvaluateNow = unknown;

/**
 * `Key extends OnceKnown ? Body : never` is just `Body`, but the compiler leaves it closed until `Key` is a real type.
 *
 * Wherever one type mentions another, the compiler opens that one as far as its first test, and all that the test
 * mentions, again for each mention. Stopping that at the setup's checks saves every game 2,000 instantiations.
 */
export type OnceKnown = unknown;
