// Connects a session to the keyboard, the files and the screen.
import { join } from "node:path";
import { filesOf } from "../../course/examine.js";
import { PARTS } from "../../course/parts.js";
import { print } from "../output.js";
import { openTerminal } from "../terminal/terminal.js";
import { watchFiles } from "../terminal/watch.js";
import { lessonIds } from "./folder.js";
import type { Page } from "./page.js";
import type { Session } from "./session.js";

/** Runs until the learner quits. */
export async function attend(session: Session, page: () => Page): Promise<void> {
  const { folder, colors } = page();
  const ids = lessonIds();
  const lessonsOf = new Map<string, readonly string[]>([
    [join(folder, PARTS), ids],
    ...ids.flatMap((id) => filesOf(id).map((file) => [join(folder, file), [id]] as const)),
  ]);

  let close = (): void => {};
  await new Promise<void>((quit, fail) => {
    function update(change?: () => void): void {
      try {
        change?.();
        terminal.draw(({ rows }) => session.draw({ ...page(), isScreen: true }, rows));
      } catch (error) {
        fail(error);
      }
    }

    function saved(path: string): void {
      print(colors.dim("Checking…"));
      // A loop that never ends keeps the compiler busy for seconds.
      terminal.interruptibly(() => session.saved(lessonsOf.get(path) ?? ids));
    }

    const terminal = openTerminal("scroll", {
      onKey: ({ name = "", ctrl }) => (name === "q" && !ctrl ? quit() : update(() => session.press(ctrl ? "" : name))),
      onResize: () => update(),
      onEnd: quit,
    });
    const stopWatching = watchFiles([...lessonsOf.keys()], (path) => update(() => saved(path)));
    close = () => {
      stopWatching();
      terminal.close();
    };
    update();
  }).finally(() => close());
}
