import type { Key } from "node:readline";
import { lastCellIn, type Point } from "../../formats/cells.js";
import { drawGame } from "../draw.js";
import { EXIT } from "../exit.js";
import { describeHint, movesText } from "../game-file.js";
import { colors, print, printable } from "../output.js";
import { openTerminal } from "../terminal/terminal.js";
import { watchFiles } from "../terminal/watch.js";
import { type Controls, onBoard, press } from "./controls.js";
import { frame, type Message } from "./frame.js";
import type { Request } from "./requests.js";
import type { Session, Turn } from "./session.js";

/** What the screen makes of a request that was served: something to say, and a cell to go to. */
interface Reply {
  readonly message?: Message | undefined;
  readonly cursor?: Point | undefined;
}

const WELCOME = "Each move is saved in the file. Hover in your editor to see the same board.";

/** The last move's cell, or the middle of a new board. */
const startingCell = ({ board: { rows }, input }: Turn): Point =>
  lastCellIn(movesText(input).slice(-40)) ?? { x: (rows[0]?.length ?? 0) >> 1, y: rows.length >> 1 };

function serve(session: Session, request: Request): Reply {
  switch (request.kind) {
    case "play": {
      const { refusal } = session.play(request.moves, true);
      return { message: refusal ? { text: refusal, isFault: true } : undefined };
    }
    case "hint": {
      const hint = session.hint();
      return { message: { text: describeHint(hint) }, cursor: lastCellIn(hint.cell ?? "") };
    }
    case "undo": {
      const move = session.undo();
      return {
        message: { text: move ? `Took back ${move}.` : "There is no move to undo." },
        cursor: lastCellIn(move ?? ""),
      };
    }
    case "start":
      session.startGame(request.level, request.noGuess);
      return { cursor: startingCell(session.turn) };
    case "quit":
      return {};
  }
}

/** The full-screen game: keys become requests, the session serves them, and the frame shows the result. */
export async function playOnScreen(session: Session): Promise<number> {
  const { path, compiler } = session;
  let controls: Controls = { cursor: onBoard(startingCell(session.turn), session.turn.board.rows), typed: "" };
  const isNew = session.turn.board.status === "ready" && !session.turn.board.problem;
  let message: Message | undefined = isNew ? { text: WELCOME } : undefined;
  let isFileAtFault = false;

  await new Promise<void>((quit) => {
    function draw(isBusy = false): void {
      const scene = { path, version: compiler.version, turn: session.turn, controls, message, isBusy };
      terminal.draw((size) => frame(scene, size, colors));
    }

    /** A fault, such as a file that is half edited, is shown under the last good board and ends nothing. */
    function work(task: () => Reply): void {
      try {
        const reply = task();
        [message, isFileAtFault] = [reply.message, false];
        controls = { ...controls, cursor: onBoard(reply.cursor ?? controls.cursor, session.turn.board.rows) };
      } catch (error) {
        [message, isFileAtFault] = [{ text: (error as Error).message, isFault: true }, true];
      }
      draw();
    }

    // The session's own saves come here too, and must not wipe what the screen says about them.
    const stopWatching = watchFiles([path], () =>
      work(() =>
        session.refresh() ? { cursor: startingCell(session.turn) } : { message: isFileAtFault ? undefined : message },
      ),
    );

    function onEnd(): void {
      stopWatching();
      terminal.close();
      quit();
    }

    function onKey(key: Key): void {
      const reaction = press(controls, key, session.turn.board.rows);
      controls = reaction.controls;
      if (reaction.requests?.some(({ kind }) => kind === "quit")) {
        onEnd();
        return;
      }
      for (const request of reaction.requests ?? []) {
        draw(true);
        work(() => serve(session, request));
        if (message?.isFault) break;
      }
      draw();
    }

    const terminal = openTerminal("screen", { onKey, onResize: draw, onEnd });
    draw();
  });

  const { game, board } = session.turn;
  print(drawGame(game.name, board, colors), `Saved in ${printable(path)}.`);
  return EXIT.ok;
}
