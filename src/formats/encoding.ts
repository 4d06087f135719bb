import { isUtf8 } from "node:buffer";

/** Text, and the way back to bytes in the same encoding, with the same BOM. */
export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  encode(text: string): Buffer;
}

type Encoding = "utf8" | "utf-16le" | "utf-16be" | "latin1";

function encodingOf(bytes: Buffer): Encoding {
  if (bytes.length % 2 === 0) {
    // Without a BOM, UTF-16 shows by the zero that goes with each ASCII character.
    const start = bytes.toString("hex", 0, 8);
    if (/^(fffe|((?!00)..00)+$)/.test(start)) return "utf-16le";
    if (/^(feff|(00(?!00)..)+$)/.test(start)) return "utf-16be";
  }
  // Latin-1 takes any bytes and gives the same ones back, so a comment in an old code page survives a save.
  return isUtf8(bytes) ? "utf8" : "latin1";
}

export function decode(bytes: Buffer): Decoded {
  const encoding = encodingOf(bytes);
  const whole = encoding === "utf-16be" ? Buffer.from(bytes).swap16().toString("utf-16le") : bytes.toString(encoding);
  const bom = /^(\uFEFF|\xEF\xBB\xBF)?/.exec(whole)?.[0] ?? "";
  return {
    encoding,
    text: whole.slice(bom.length),
    encode: (text) =>
      encoding === "utf-16be" ? Buffer.from(bom + text, "utf-16le").swap16() : Buffer.from(bom + text, encoding),
  };
}
