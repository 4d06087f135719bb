/** Changes the address without adding a step to the history. Says whether it could: a browser may refuse. */
export function replaceAddress(address: string, state: unknown = null): boolean {
  try {
    history.replaceState(state, "", address);
    return true;
  } catch {
    return false;
  }
}
