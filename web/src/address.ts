/** The address that the page last read or wrote. */
let known: string | undefined;

/** The part of the address that says what to show. */
export function readAddress(): string {
  known = location.href;
  return location.hash;
}

/** A link, Back or Forward changes the address at once, but the page is told only in a later task. */
export const isAddressUnread = (): boolean => location.href !== known;

/** Changes the address without adding a step to the history. Says whether it could: a browser may refuse. */
export function replaceAddress(address: string, state: unknown = null): boolean {
  try {
    history.replaceState(state, "", address);
    known = location.href;
    return true;
  } catch {
    return false;
  }
}
