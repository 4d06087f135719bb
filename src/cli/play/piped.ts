import type { Readable } from "node:stream";
import { Failure, isOver } from "../../compiler/index.js";
import { lastCellIn } from "../../formats/cells.js";
import { decode } from "../../formats/encoding.js";
import { drawGame } from "../draw.js";
import { EXIT } from "../exit.js";
import { describeHint } from "../game-file.js";
import { colors, print, printable, printError } from "../output.js";
import { type Request, requestsOf } from "./requests.js";
import type { Session } from "./session.js";

/** Past these, the input is taken for something other than moves. */
const MAX_REFUSALS = 10;
const MAX_LINE = 1_000_000;

/** The whole lines that have arrived, as often as more arrive. */
async function* linesOf(input: Readable): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  for await (const piece of input) {
    decoder ??= new TextDecoder(decode(piece.subarray(0, 8)).encoding);
    const lines = (rest + decoder.decode(piece, { stream: true })).split(/\r\n?|\n/);
    rest = lines.pop() ?? "";
    if (rest.length > MAX_LINE) throw new Failure(`a line of the input is over ${MAX_LINE} characters long`);
    yield lines;
  }
  yield [rest];
}

/**
 * Takes from the queue the lines of moves that one evaluation can judge together, since each evaluation replays the
 * whole game. A line that ends in no cell closes the batch, or a stray `flag` would take the next line's cell.
 */
function takeBatch(queue: Request[]): (readonly string[])[] {
  const batch: (readonly string[])[] = [];
  for (const request of queue) {
    if (request.kind !== "play") break;
    batch.push(request.moves);
    if (!lastCellIn(request.moves.at(-1) ?? "")) break;
  }
  queue.splice(0, batch.length);
  return batch;
}

/** Plays the moves at the head of the queue. A bad move costs the rest of its line; later lines go back in the queue. */
function playBatch(session: Session, queue: Request[]): string | undefined {
  const batch = takeBatch(queue);
  const { saved, refusal } = session.play(batch.flat());
  if (!refusal) return undefined;
  let seen = 0;
  const badLine = batch.findIndex((moves) => {
    seen += moves.length;
    return seen > saved;
  });
  queue.unshift(...batch.slice(badLine + 1).map((moves) => ({ kind: "play", moves }) as const));
  return refusal;
}

/** Serves every request of the input, and counts those that were refused. */
async function serve(session: Session, input: Readable): Promise<number> {
  let refusals = 0;
  for await (const lines of linesOf(input)) {
    const queue = lines.flatMap(requestsOf);
    for (let next = queue[0]; next; next = queue[0]) {
      if (next.kind === "quit") return refusals;
      if (next.kind !== "play") queue.shift();
      if (next.kind === "hint") print(printable(describeHint(session.hint())));
      const undoFault = next.kind === "undo" && !session.undo() ? "there is no move to undo" : undefined;
      const refusal = next.kind === "play" ? playBatch(session, queue) : undoFault;
      if (!refusal) continue;

      printError(printable(refusal));
      refusals++;
      if (isOver(session.turn.board)) return refusals;
      if (refusals === MAX_REFUSALS) {
        printError(`${MAX_REFUSALS} lines were refused, so the rest of the input is not read`);
        return refusals;
      }
    }
  }
  return refusals;
}

export async function playPiped(session: Session, input: Readable): Promise<number> {
  const refusals = await serve(session, input);
  const { game, board, note } = session.turn;
  print(drawGame(game.name, board, colors, note && `note: ${note}`));
  return refusals > 0 ? EXIT.failed : EXIT.ok;
}
