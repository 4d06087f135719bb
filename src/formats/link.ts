// A game file as text for a URL: UTF-8, compressed with zlib, in base64url. zlib's checksum tells a damaged link.
import { Failure } from "../failure.js";
import { type Exporter, fileOfOne } from "./exporter.js";

/** The largest file that a link holds, in bytes. 10,000 moves on the largest board fit. */
const MAX_BYTES = 100_000;

/** The punctuation of a sentence that ends in a link. */
const AFTER_LINK = /[.,;:!?)\]}>'"*]{1,9}$/;
const OWN_COMPUTER = /^(https?:\/\/)?(localhost|127\.[\d.]+|\[::1\])([:/#]|$)/i;

const tooLarge = (): Failure =>
  new Failure(`A link holds a file of at most ${MAX_BYTES / 1000} kB, and this one is larger.`);

/** What follows `#game=` in a link to the playground. */
export async function encodeGame(text: string): Promise<string> {
  const file = new Blob([text]);
  if (file.size > MAX_BYTES) throw tooLarge();
  const packed = await new Response(file.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The game file that `encodeGame` packed. */
export async function decodeGame(code: string): Promise<string> {
  if (code.length > 2 * MAX_BYTES) throw tooLarge();
  try {
    const binary = atob(code.replace(AFTER_LINK, "").replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const bytes = await readWithinLimit(packed.stream().pipeThrough(new DecompressionStream("deflate")));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("This link is damaged: perhaps its end was cut off.");
  }
}

/** A short link can unpack to a great deal, so the size is checked on the way. */
async function readWithinLimit(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<ArrayBuffer> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_BYTES) throw tooLarge();
    chunks.push(read.value);
  }
  return new Blob(chunks).arrayBuffer();
}

/** What follows `#game=`, if the lines hold a link to the playground and nothing else. */
export function codeInLink(lines: readonly string[]): string | undefined {
  const [link = "", ...rest] = lines.join(" ").trim().split(/\s+/, 2);
  return rest.length === 0 ? /#game=([^"'>]*)/.exec(link)?.[1] : undefined;
}

/** The link holds a new file with the one game, so it needs nothing that the old file imports. */
export const writeLink: Exporter = async (game, { playground, warn }) => {
  const code = await encodeGame(fileOfOne(game));
  if (OWN_COMPUTER.test(playground)) {
    warn(
      "This link leads to localhost, so it works only on a computer that runs the playground. For anyone else use --format typescript-playground, or --playground with a hosted address.",
    );
  }
  return `${playground.replace(/#.*/, "")}#game=${code}`;
};
