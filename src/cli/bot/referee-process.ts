/** The other end of `Referee`: a process that plays each game that it is sent. */
import { dirname } from "node:path";
import { type Ending, playTrial, type Trial } from "../../compiler/bots.js";
import { type GameFile, loadCompiler } from "../../compiler/index.js";

export interface Order extends Trial {
  readonly file: GameFile;
}

const compiler = await loadCompiler(dirname(process.argv[2] ?? "."));

function endingOf(order: Order): Ending {
  try {
    return playTrial(compiler, order.file, order);
  } catch (error) {
    // The compiler ran out of stack, or its own process died.
    return { kind: "overflow", problem: (error as Error).message };
  }
}

process.on("message", (order: Order) => process.send?.(endingOf(order)));
process.on("disconnect", () => compiler.close());
process.send?.("ready");
