// Messages across the top of the page. They stay in sight while it scrolls, and each can be dismissed.
import { byId, element } from "./dom.js";

/** A button in a message, such as a way back. Pressing it also dismisses the message. */
export interface Offer {
  readonly label: string;
  readonly accept: () => void;
}

const MENTION_MS = 6000;

const shown = new Map<string, { readonly message: string; readonly box: HTMLElement }>();

/** Shows a message until it is dismissed or withdrawn, or another on the same topic takes its place. */
export function warn(topic: string, message: string, offer?: Offer): void {
  // Shown again, it would be read out again.
  if (!offer && shown.get(topic)?.message === message) return;
  withdraw(topic);
  const close = element("button", { type: "button", class: "icon wrong quiet", "aria-label": "Dismiss" });
  close.addEventListener("click", () => withdraw(topic));
  const box = element("div", { class: "notice" }, element("p", { role: "alert" }, message), close);
  if (offer) {
    const button = element("button", { type: "button" }, offer.label);
    button.addEventListener("click", () => {
      withdraw(topic);
      offer.accept();
    });
    close.before(button);
  }
  shown.set(topic, { message, box });
  byId("notice").append(box);
}

export function withdraw(topic: string): void {
  shown.get(topic)?.box.remove();
  shown.delete(topic);
}

/** Says that something is done, and goes away by itself. */
export function mention(message: string): void {
  withdraw("view");
  notify(message);
  const mentioned = shown.get("view");
  setTimeout(() => shown.get("view") === mentioned && withdraw("view"), MENTION_MS);
}

/** Shows a message about this view, until the next such message or view. With no message, takes it away. */
export function notify(message?: string, offer?: Offer): void {
  if (message) warn("view", message, offer);
  else withdraw("view");
}
