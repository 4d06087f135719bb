// Reads and edits the course's parts.ts, which says whose types later lessons build on.
import { type Node, rewrite, statementsOf, type Tree } from "./syntax.js";

export const PARTS = "parts.ts";

interface Part {
  /** The module's name, with its quotes. */
  readonly from: Node;
  readonly id: string;
  readonly isOwn: boolean;
}

function partsIn(tree: Tree): Part[] {
  return statementsOf(tree).flatMap(({ moduleSpecifier: from }) => {
    const [, id = "", file] = from?.text?.split("/") ?? [];
    const isOwn = file === "exercise.js";
    return from && (isOwn || file === "solution.js") ? [{ from, id, isOwn }] : [];
  });
}

/** The lessons whose parts come from the learner's exercise, in the course's order. */
export const ownParts = (tree: Tree): string[] =>
  [...new Set(partsIn(tree).flatMap(({ id, isOwn }) => (isOwn ? id : [])))].sort();

/** The same file with the parts of these lessons taken from the exercises, and all others from the solutions. */
export function useOwnParts(tree: Tree, ids: readonly string[]): string {
  const switched = partsIn(tree).filter(({ id, isOwn }) => isOwn !== ids.includes(id));
  return rewrite(
    tree,
    switched.map(({ from, id, isOwn }) => [from, `"./${id}/${isOwn ? "solution" : "exercise"}.js"`]),
  );
}

/** Whether a lesson's file imports any of the parts. */
export const usesParts = (tree: Tree): boolean =>
  statementsOf(tree).some(({ moduleSpecifier }) => moduleSpecifier?.text === "../parts.js");
