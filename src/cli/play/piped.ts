import type { Readable } from "node:stream";
import { Failure, isOver } from "../../compiler/index.js";
import { verbOf } from "../../mirror/internal.js";
import { drawGame, drawRows } from "../draw.js";
import { decode } from "../encoding.js";
import { EXIT } from "../exit.js";
import { deferSignals, hearSignals } from "../files.js";
import { colors, print, printable, printError } from "../output.js";
import { oddsOn, remarksOn } from "../remarks.js";
import { type Command, type LineRequest, requestsOf } from "./requests.js";
import { COMMANDS } from "./serve.js";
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
 * Takes from the queue the lines of moves that one evaluation can judge together, which saves drawing a board and
 * writing the file for each. A line that ends in a verb closes the batch, or that would take the next line's cell.
 */
function takeBatch(queue: LineRequest[]): (readonly string[])[] {
  const batch: (readonly string[])[] = [];
  for (const request of queue) {
    if (request.kind !== "play") break;
    batch.push(request.moves);
    if (verbOf(request.moves.at(-1) ?? "")) break;
  }
  queue.splice(0, batch.length);
  return batch;
}

/** Plays the moves at the head of the queue. A bad move costs the rest of its line; later lines go back in the queue. */
function playBatch(session: Session, queue: LineRequest[]): string | undefined {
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

/** Carries out a command, and gives why not if it is refused. Only a question has an answer to print. */
function obey(session: Session, command: Exclude<Command, "quit">): string | undefined {
  if (command === "odds") {
    const { risks, text } = session.ask(oddsOn);
    print(
      ...(risks ? drawRows(session.turn.board.rows, colors, { risks, shape: session.turn.shape }) : []),
      printable(text),
    );
    return undefined;
  }
  const { text = "", isFault } = COMMANDS[command](session);
  if (command === "hint") print(printable(text));
  return isFault ? text : undefined;
}

/** Serves every request of the input, and counts those that were refused. */
async function serve(session: Session, input: Readable): Promise<number> {
  let refusals = 0;
  for await (const lines of linesOf(input)) {
    const queue = lines.flatMap(requestsOf);
    for (let next = queue[0]; next; next = queue[0]) {
      if (next.kind === "quit") return refusals;
      if (next.kind !== "play") queue.shift();
      const refusal = next.kind === "play" ? playBatch(session, queue) : obey(session, next.kind);
      await hearSignals();
      if (!refusal) continue;

      printError(printable(refusal));
      refusals++;
      if (next.kind === "play" && isOver(session.turn.board)) return refusals;
      if (refusals === MAX_REFUSALS) {
        printError(`${MAX_REFUSALS} lines were refused, so the rest of the input is not read`);
        return refusals;
      }
    }
  }
  return refusals;
}

export async function playPiped(session: Session, input: Readable): Promise<number> {
  deferSignals();
  const refusals = await serve(session, input);
  const { reader, turn } = session;
  print(drawGame(turn.game.name, turn, colors, remarksOn(reader, turn, false)));
  return refusals > 0 ? EXIT.failed : EXIT.ok;
}
