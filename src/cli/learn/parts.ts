// Edits the course's parts.ts, which says whose types later lessons build on. The playground can use this too.

const partPattern = /"\.\/(\d\d-[\w-]+)\/(solution|exercise)\.js"/g;

/** The lessons whose parts come from the learner's exercise. */
export function ownParts(source: string): string[] {
  return [...source.matchAll(partPattern)].flatMap(([, id = "", file]) => (file === "exercise" ? [id] : []));
}

/** The same file with the parts of these lessons taken from the exercises, and all others from the solutions. */
export function useOwnParts(source: string, ids: readonly string[]): string {
  return source.replace(partPattern, (_, id: string) => `"./${id}/${ids.includes(id) ? "exercise" : "solution"}.js"`);
}
