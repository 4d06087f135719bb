/** The exit codes. A command's `run` returns one. */
export const EXIT = {
  ok: 0,
  /** The command ran and found a fault: in a file, a move, a board or the installation. */
  failed: 1,
  /** The command line itself is wrong. */
  usage: 2,
} as const;
