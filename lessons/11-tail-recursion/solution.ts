/** The items in the opposite order. */
export type Reverse<List, Done extends unknown[] = []> = List extends [infer Head, ...infer Rest]
  ? Reverse<Rest, [Head, ...Done]>
  : Done;

/** How many items of `List` fit `Kind`, for a list of hundreds. */
export type CountLong<List, Kind, Found extends unknown[] = []> = List extends [infer Head, ...infer Rest]
  ? Head extends Kind
    ? CountLong<Rest, Kind, [...Found, 0]>
    : CountLong<Rest, Kind, Found>
  : Found["length"];

/** Moves the first item to the end. */
type RotateOnce<List> = List extends [infer Head, ...infer Rest] ? [...Rest, Head] : [];

/** `RotateOnce`, done `Steps` times. */
export type Spin<List, Steps, Done extends unknown[] = []> = Done["length"] extends Steps
  ? List
  : Spin<RotateOnce<List>, Steps, [...Done, 0]>;

/** `Bursts` spins of `Steps` steps each. */
export type SpinBursts<List, Bursts, Steps, Done extends unknown[] = []> = Done["length"] extends Bursts
  ? List
  : SpinBursts<Spin<List, Steps>, Bursts, Steps, [...Done, 0]>;
