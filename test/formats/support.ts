import fc from "fast-check";
import { importGames } from "../../src/formats/index.js";

export const LAYOUT = ["*...", "....", "..**"];

export const layoutsIn = async (content: string | Uint8Array, options = {}) =>
  (await importGames(content, options)).map(({ setup }) => setup.layout);

export const firstIn = async (content: string | Uint8Array, options = {}) => (await importGames(content, options))[0];

/** Boards with at least one safe cell. */
export const layoutsUpTo = (maxWidth: number, maxHeight: number, least = 1) =>
  fc
    .tuple(fc.integer({ min: least, max: maxWidth }), fc.integer({ min: least, max: maxHeight }))
    .chain(([width, height]) => {
      const row = fc.string({ unit: fc.constantFrom(".", ".", ".", "*"), minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height });
    })
    .filter((layout) => layout.join("").includes("."));
