import { byId } from "./dom.js";

/** Shows a message across the top of the page until it is dismissed; with no message, takes it away. */
export function notify(message = ""): void {
  byId("notice").hidden = message === "";
  byId("notice-text").textContent = message;
}

byId("notice-close").addEventListener("click", () => notify());
