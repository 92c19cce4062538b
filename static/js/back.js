// Back, while a room or a dialog is open. It lands on a spare history entry of ours, and the page goes forward again.
// Browsers skip entries that were added without a tap, so the spare waits for one and is never added twice.
import { onTap } from "./taps.js";

let page;
let isTapFresh = true; // Chrome stops counting a tap once the player has gone back
let isReturning = false;
let wasGuarded = Boolean(history.state?.isGuarded);
let watcher;

/** An invite that is hidden from the address bar is in the entry's state. */
export const fragment = () => location.hash || (history.state?.fragment ?? history.state ?? "");

/** Call after every render. */
export function guardBack() {
  const state = { fragment: fragment(), isGuarded: true };
  const isWanted = !isReturning && (state.fragment || document.querySelector("dialog"));
  if (isWanted && !history.state?.isGuarded && isTapFresh && navigator.userActivation.hasBeenActive) {
    const { href } = location;
    history.replaceState({ fragment: "", isSpare: true }, "", href.split("#")[0]);
    history.pushState(state, "", href);
  }
  wasGuarded = Boolean(history.state?.isGuarded);
  // Before any tap, Android still lets a page answer one Back.
  if (wasGuarded || !document.querySelector(".bar")) {
    watcher?.destroy();
    watcher = null;
  } else if (isWanted && globalThis.CloseWatcher) {
    watcher ??= Object.assign(new CloseWatcher(), { onclose: () => page.stay() });
  }
}

function closeTopLayer() {
  const panel = document.querySelector("[data-panel]:not([data-panel=''])");
  const close = document.querySelector("dialog .closes") ?? (!panel && document.querySelector("main .closes"));
  if (close) close.click();
  else if (panel) page.closePanel();
  return close || panel;
}

export function listenForBack(entryPoints) {
  page = entryPoints;
  onTap(() => {
    isTapFresh = true;
    guardBack();
  });
  addEventListener("popstate", () => {
    const isBack = wasGuarded && history.state?.isSpare;
    const hasReturned = isReturning && history.state?.isGuarded;
    isTapFresh = false;
    isReturning = false;
    if (!isBack && !hasReturned) page.address(fragment());
    else if (isBack && closeTopLayer()) {
      isReturning = true;
      history.forward();
    } else if (isBack) page.back();
    guardBack();
  });
}
