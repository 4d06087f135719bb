import { type StatsListener, unwatchFile, watchFile } from "node:fs";

/** Files are polled, because that also follows an editor that saves by renaming, and works on any file system. */
const POLL_MILLISECONDS = 150;

/** Calls back when a file is saved, made or removed, until the function that it returns is called. */
export function watchFiles(paths: readonly string[], onSave: (path: string) => void): () => void {
  const listeners = paths.map((path) => {
    // For a file that is not there, Node calls once at the start, with nothing changed.
    const listener: StatsListener = (now, before) => {
      if (now.ctimeMs !== before.ctimeMs || now.ino !== before.ino || now.size !== before.size) onSave(path);
    };
    watchFile(path, { interval: POLL_MILLISECONDS }, listener);
    return { path, listener };
  });
  return () => {
    for (const { path, listener } of listeners) unwatchFile(path, listener);
  };
}
