// Lesson 9. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

/** The members that are also in `Others`. */
export type Common<Members, Others> = "TODO";

/** The members that are not in `Removed`. */
export type Without<Members, Removed> = "TODO";

/** Whether every member is also in `Others`. */
export type IsSubset<Members, Others> = "TODO";

/** Whether the set has no members. */
export type IsEmpty<Members> = "TODO";

/** The set of every `[x, y]` with an x from `Xs` and a y from `Ys`. */
export type Pairs<Xs, Ys> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
