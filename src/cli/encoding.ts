// For saving a game file as it was found.
import { type Encoding, encodingOf } from "../formats/bytes.js";

/** Text, and the way back to bytes in the same encoding, with the same BOM. */
export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  encode(text: string): Buffer;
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
