/** What the page last read or wrote of the address: the part from `#` on, which says what to show. */
let known = "";

export function readAddress(): string {
  known = location.hash;
  return known;
}

/** A link, Back or Forward changes the address at once, but the page is told only in a later task. */
export const isAddressUnread = (): boolean => location.hash !== known;

/** Changes the address without adding a step to the history. Says whether it could: a browser may refuse. */
export function replaceAddress(address: string, state: unknown = null): boolean {
  try {
    history.replaceState(state, "", address);
    known = location.hash;
    return true;
  } catch {
    return false;
  }
}
