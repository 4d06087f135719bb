// The order in which lessons are taken.

/** What lessons/routes.json holds. */
export interface Routes {
  /** The numbers of the lessons that lead straight to the flood. */
  readonly short: readonly number[];
}

/** 4 for `04-numbers`. */
export const numberOf = (id: string): number => Number.parseInt(id, 10);

/** The lessons of a route, and after them all that it left out. An empty route is the whole course in order. */
export function follow<Item extends { readonly id: string }>(route: readonly number[], all: readonly Item[]): Item[] {
  const onRoute = route.flatMap((number) => all.filter(({ id }) => numberOf(id) === number));
  return [...new Set([...onRoute, ...all])];
}
