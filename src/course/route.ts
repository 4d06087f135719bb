// The order in which lessons are taken.

/** What routes.json holds: under each route's name, the numbers of the lessons to take first. */
export type Routes = Readonly<Record<string, readonly number[]>>;

/** 4 for `04-numbers`. */
export const numberOf = (id: string): number => Number.parseInt(id, 10);

/** The lessons of a route, and after them all that it left out. An empty route is the whole course in order. */
export function follow(route: readonly number[], ids: readonly string[]): string[] {
  const onRoute = route.flatMap((number) => ids.filter((id) => numberOf(id) === number));
  return [...new Set([...onRoute, ...ids])];
}
