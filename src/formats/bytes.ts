// Bytes as text and as numbers, with what both Node and a browser have.

export const toHex = (bytes: Iterable<number>, separator = ""): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(separator);

/** An odd digit at the end is the upper half of its byte. */
export const fromHex = (digits: string): Uint8Array =>
  Uint8Array.from(digits.match(/..?/g) ?? [], (pair) => Number.parseInt(pair.padEnd(2, "0"), 16));

/** Counts bits from the most significant of the first byte. */
export const isBitSet = (bytes: Uint8Array, bit: number): boolean => ((bytes[bit >> 3] ?? 0) & (0x80 >> (bit % 8))) > 0;

export type Encoding = "utf8" | "utf-16le" | "utf-16be" | "latin1";

export function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes.length % 2 === 0) {
    // Without a BOM, UTF-16 shows by the zero that goes with each ASCII character.
    const start = toHex(bytes.subarray(0, 8));
    if (/^(fffe|((?!00)..00)+$)/.test(start)) return "utf-16le";
    if (/^(feff|(00(?!00)..)+$)/.test(start)) return "utf-16be";
  }
  try {
    new TextDecoder("utf8", { fatal: true }).decode(bytes);
    return "utf8";
  } catch {
    // Latin-1 takes any bytes and gives the same ones back, so a comment in an old code page survives a save.
    return "latin1";
  }
}

/** The text of a file, without its BOM. */
export const textOf = (bytes: Uint8Array): string =>
  new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/^\xEF\xBB\xBF/, "");

/** Some bytes as one character each, to look for a signature in. */
export const latin1 = (bytes: Uint8Array, start: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(start, start + length));
