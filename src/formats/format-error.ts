/** Why something cannot be read or written, in words for the user. Any other error from this folder is a bug. */
export class FormatError extends Error {}
