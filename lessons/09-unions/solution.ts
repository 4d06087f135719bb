/** The members that are also in `Others`. */
export type Common<Members, Others> = Members extends Others ? Members : never;

/** The members that are not in `Removed`. */
export type Without<Members, Removed> = Members extends Removed ? never : Members;

/** Whether every member is also in `Others`. */
export type IsSubset<Members, Others> = [Members] extends [Others] ? true : false;

/** Whether the set has no members. */
export type IsEmpty<Members> = [Members] extends [never] ? true : false;

/** The set of every `[x, y]` with an x from `Xs` and a y from `Ys`. */
export type Pairs<Xs, Ys> = Xs extends unknown ? (Ys extends unknown ? [Xs, Ys] : never) : never;
