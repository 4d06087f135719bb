/**
 * The constraint for a lookup table that is computed in types.
 *
 * Its values are `any` for speed. To compare a mapped type with `Record<string, string>` the compiler must compute
 * every entry; against `any` it computes none, and each entry waits until it is looked up.
 */
// biome-ignore lint/suspicious/noExplicitAny: only `any` keeps the entries lazy
export type Table = { [key: string]: any };

/**
 * A table whose keys were renamed with `as`, made quick to read.
 *
 * At every lookup in such a table the compiler works out all its keys again, to see whether it is still generic.
 * In an intersection that starts with `object`, it does not.
 */
export type Cached<Renamed> = object & Renamed;

/** A table that gives `Default` for every key that it lacks. */
export type WithDefault<Entries, Default> = Cached<Entries> & { [key: string]: Default };

/** The members of an intersection as one object type, which a hover prints in full. */
export type Flatten<Members> = { [Key in keyof Members]: Members[Key] } & {};
