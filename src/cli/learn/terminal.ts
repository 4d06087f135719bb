// Connects a session to the keyboard, the files and the screen.
import { type StatsListener, unwatchFile, watchFile } from "node:fs";
import { join } from "node:path";
import { emitKeypressEvents, type Key } from "node:readline";
import { print } from "../output.js";
import { lessonIds } from "./folder.js";
import type { Page } from "./screen.js";
import type { Session } from "./session.js";

/** Not the alternate screen: a lesson's text is longer than a terminal, and must scroll. */
const CLEAR = "\x1b[H\x1b[2J";

/** Files are polled, because that also sees an editor that saves by renaming, and works on any file system. */
const POLL_MS = 200;

/** Runs until the learner quits. */
export async function attend(session: Session, page: () => Page): Promise<void> {
  const { stdin, stdout } = process;
  const { folder } = page();
  const ids = lessonIds();
  const watched = new Map<string, readonly string[]>([
    [join(folder, "parts.ts"), ids],
    ...ids.flatMap((id) =>
      ["exercise.ts", "checks.ts", "play.ts"].map((file) => [join(folder, id, file), [id]] as const),
    ),
  ]);

  try {
    await new Promise<void>((quit, fail) => {
      function update(change?: () => void): void {
        try {
          change?.();
          stdout.write(CLEAR);
          print(...session.draw(page()));
        } catch (error) {
          fail(error);
        }
      }

      function saved(lessons: readonly string[]): void {
        // A loop that never ends keeps the compiler busy for seconds. Out of raw mode, Ctrl-C still works meanwhile.
        stdin.setRawMode(false);
        print(page().colors.dim("Checking…"));
        session.saved(lessons);
        stdin.setRawMode(true);
      }

      // For a file that is not there, such as most lessons' play.ts, the listener is called once with nothing changed.
      const onChange =
        (lessons: readonly string[]): StatsListener =>
        (now, before) => {
          if (now.ctimeMs !== before.ctimeMs || now.ino !== before.ino) update(() => saved(lessons));
        };
      for (const [path, lessons] of watched) watchFile(path, { interval: POLL_MS }, onChange(lessons));
      emitKeypressEvents(stdin);
      stdin.setRawMode(true);
      stdin.on("keypress", (_, { name = "", ctrl }: Key) => {
        if (ctrl ? name === "c" || name === "d" : name === "q") quit();
        else update(() => session.press(ctrl ? "" : name));
      });
      stdin.on("end", quit);
      stdout.on("resize", () => update());
      update();
    });
  } finally {
    for (const path of watched.keys()) unwatchFile(path);
    stdout.removeAllListeners("resize");
    stdin.removeAllListeners("keypress").setRawMode(false).pause();
  }
}
