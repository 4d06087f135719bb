// The routes of a learner's copy. A teacher may change those of its routes.json, or add more.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ParseError, parse } from "jsonc-parser";
import type { Routes } from "../../course/route.js";
import { decode } from "../encoding.js";
import { printable } from "../output.js";
import { lessonIds, ORIGINAL } from "./folder.js";

export interface Route {
  readonly name: string;
  readonly lessons: readonly number[];
}

const ROUTES = "routes.json";

/** The course's own routes, with the copy's over them. A file that cannot be followed comes with the reason. */
export function routesIn(folder: string): { routes: Route[]; notice: string[] } {
  const handedOut: Routes = JSON.parse(readFileSync(join(ORIGINAL, ROUTES), "utf8"));
  const path = join(folder, ROUTES);
  const found = readRoutes(decode(readFileSync(path)).text, lessonIds().length);
  if (typeof found !== "string") return { routes: listed({ ...handedOut, ...found }), notice: [] };
  return { routes: listed(handedOut), notice: [printable(`${path} is not followed: ${found}.`)] };
}

const listed = (routes: Routes): Route[] =>
  Object.entries(routes).map(([name, lessons]) => ({ name, lessons: [...new Set(lessons)] }));

/** The routes in a text, or what is wrong with it. */
function readRoutes(text: string, lessons: number): Routes | string {
  const errors: ParseError[] = [];
  const routes: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) return `line ${text.slice(0, errors[0].offset).split("\n").length} is not JSON`;
  if (typeof routes !== "object" || routes === null || Array.isArray(routes)) {
    return 'it should name its routes, as { "monday": [1, 2, 3] } does';
  }
  for (const [name, route] of Object.entries(routes)) {
    if (!Array.isArray(route) || route.length === 0) return `"${name}" should be a list of lessons, such as [1, 2, 3]`;
    const stray = route.find((number) => !Number.isInteger(number) || number < 1 || number > lessons);
    if (stray !== undefined)
      return `"${name}" has ${JSON.stringify(stray)}, and a lesson is a number from 1 to ${lessons}`;
  }
  return routes as Routes;
}
