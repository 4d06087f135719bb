// Starts the page, and shows the view that the address names: `#game=…` or `#lesson=…`.
import { isAddressUnread, readAddress } from "./address.js";
import { compiler, gameCompiler } from "./compiler/client.js";
import { byId } from "./dom.js";
import { notify } from "./notice.js";
import { startTheme } from "./theme.js";
import type { View } from "./view.js";

const loaders = { play: () => import("./play/view.js"), learn: () => import("./learn/view.js") };
let shown: View | undefined;

async function route(): Promise<void> {
  const hash = readAddress();
  const address = new URLSearchParams(hash.slice(1));
  const name = address.has("lesson") ? "learn" : "play";
  shown?.leave();
  notify();
  // A compiler is the largest download, so it starts before the editor does.
  (name === "play" ? gameCompiler : compiler).start();
  const { view } = await loaders[name]();
  if (location.hash !== hash) return;

  byId("loading").hidden = true;
  for (const each of Object.keys(loaders)) {
    byId(each).hidden = each !== name;
    byId(`to-${each}`).ariaCurrent = each === name ? "page" : null;
  }
  shown = view;
  await view.enter(address);
}

function navigate(): void {
  route().catch((error: unknown) => {
    byId("loading").hidden = true;
    notify("The playground could not be loaded. Check the connection, then reload the page.");
    console.error(error);
  });
}

startTheme();
addEventListener("hashchange", navigate);
// The address may lag behind the game. So the link that it still holds can be followed again, with no `hashchange`.
addEventListener("popstate", () => isAddressUnread() || navigate());
navigate();
