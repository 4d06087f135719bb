import { type GameReader, isOver } from "../../compiler/index.js";
import { lastCellIn, type Point } from "../../formats/cells.js";
import { drawGame } from "../draw.js";
import { EXIT } from "../exit.js";
import { colors, print, printable } from "../output.js";
import { describeUnfinished, endingOf, oddsOn, remarksOn } from "../remarks.js";
import { openTerminal } from "../terminal/terminal.js";
import { watchFiles } from "../terminal/watch.js";
import { type Controls, click, onBoard, press, type Reaction } from "./controls.js";
import { cellUnder, type Frame, frame, type Scene } from "./frame.js";
import { describeNext, nextMove, turnAt } from "./looking-back.js";
import type { Request } from "./requests.js";
import { COMMANDS, hintOn, type Reply, refused } from "./serve.js";
import type { Session, Turn } from "./session.js";

const WELCOME = "Each move is saved in the file. Open it in your editor to see the same board.";

const ONLY_LOOKING = "this is an earlier board, and nothing changes it. Esc returns to the game";

/** The last cell that a move named, or the middle of a new board. */
const startingCell = ({ board: { rows }, script }: Turn): Point =>
  script.moves.map(({ text }) => lastCellIn(text)).findLast(Boolean) ?? {
    x: (rows[0]?.length ?? 0) >> 1,
    y: rows.length >> 1,
  };

/** What goes with the board as it stands: the risks if they are wanted, and what to say while nothing else is said. */
function standingOf(reader: GameReader, turn: Turn, showsOdds: boolean): Pick<Scene, "standing" | "risks"> {
  const ending = endingOf(reader, turn);
  const detail = ending ? `: ${ending}` : "";
  if (turn.board.status === "won") return { standing: `You won${detail}. Type new or restart.` };
  if (turn.board.status === "lost") return { standing: `You hit a mine${detail}. Type undo, restart or new.` };
  const odds = showsOdds ? oddsOn(reader, turn) : undefined;
  const standing = turn.at === undefined ? (describeUnfinished(turn) ?? odds?.text) : describeNext(reader, turn);
  return { standing, risks: odds?.risks };
}

/** The full-screen game: keys and clicks become requests, the session serves them, and the frame shows the result. */
export async function playOnScreen(session: Session): Promise<number> {
  const { path, reader } = session;
  let controls: Controls = { cursor: onBoard(startingCell(session.turn), session.turn.board.rows), typed: "" };
  let message: Reply = session.turn.board.status === "ready" && !session.turn.board.problem ? { text: WELCOME } : {};
  let showsOdds = false;
  /** The board that is looked back at, in place of the game as it stands. */
  let earlier: Turn | undefined;
  const shownTurn = (): Turn => earlier ?? session.turn;
  let standing = standingOf(reader, session.turn, showsOdds);
  let shown: Frame | undefined;
  let isFileAtFault = false;

  await new Promise<void>((quit) => {
    function draw(isBusy = false): void {
      const { version } = reader.compiler;
      const scene = {
        path,
        version,
        turn: shownTurn(),
        controls,
        message,
        ...standing,
        isBusy,
        scroll: shown?.window,
      };
      terminal.draw((size) => {
        shown = frame(scene, size, colors);
        return shown.lines;
      });
    }

    /** A fault, such as a file that is half edited, is shown under the last good board and ends nothing. */
    function work(task: () => Reply, isOwn: boolean): void {
      const before = session.turn;
      try {
        [message, isFileAtFault] = [task(), false];
        const { turn } = session;
        if (turn !== before) earlier = undefined;
        const isElsewhere = turn.game.name !== before.game.name || (turn !== before && !isOwn);
        const cursor = lastCellIn(message.cell ?? "") ?? (isElsewhere ? startingCell(turn) : controls.cursor);
        controls = { ...controls, cursor: onBoard(cursor, turn.board.rows) };
        if (turn !== before && isOver(turn.board)) {
          // The board need not wait for the odds of the move that lost.
          standing = {};
          draw(true);
        }
        standing = standingOf(reader, shownTurn(), showsOdds);
      } catch (error) {
        [message, isFileAtFault] = [refused((error as Error).message), true];
        if (session.turn !== before) standing = {};
      }
    }

    // The session's own saves come here too, and must not wipe what the screen says about them.
    const stopWatching = watchFiles([path], () => {
      work(() => (session.refresh() || isFileAtFault ? {} : { ...message, cell: undefined }), false);
      draw();
    });

    function serve(request: Request): Reply {
      if (earlier && request.kind === "hint") return hintOn(reader, earlier);
      if (earlier && ["play", "undo", "redo", "restart"].includes(request.kind)) return refused(ONLY_LOOKING);
      switch (request.kind) {
        case "look": {
          const turn = turnAt(reader, session.turn, request.to ?? shownTurn().moveCount + (request.by ?? 0));
          earlier = turn === session.turn ? undefined : turn;
          return { cell: nextMove(turn) };
        }
        case "play": {
          const { refusal } = session.play(request.moves, true);
          // A click that came after the end must not hide how the game ended.
          return refusal && !isOver(session.turn.board) ? refused(refusal) : {};
        }
        case "start":
          session.startGame(request.options);
          return {};
        case "odds":
          showsOdds = !showsOdds;
          return {};
        case "quit":
          return {};
        default:
          return COMMANDS[request.kind](session);
      }
    }

    function onEnd(): void {
      stopWatching();
      terminal.close();
      quit();
    }

    function react({ controls: next, requests = [] }: Reaction): void {
      controls = next;
      for (const request of requests) {
        draw(true);
        work(() => serve(request), true);
        if (message.isFault) break;
      }
      if (requests.some(({ kind }) => kind === "quit")) onEnd();
      else draw();
    }

    const terminal = openTerminal("screen", {
      onKey: (key) => react(press(controls, key, shownTurn().board.rows, session.turn.shape)),
      onClick: (pressed) => react(click(controls, pressed, shown && cellUnder(shown, pressed), shownTurn().board.rows)),
      onResize: draw,
      onEnd,
    });
    draw();
  });

  const { turn } = session;
  print(drawGame(turn.game.name, turn, colors, remarksOn(reader, turn, false)), `Saved in ${printable(path)}.`);
  return EXIT.ok;
}
