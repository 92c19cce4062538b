// What loads once a device is past the door.
import { keepFitted } from "./fit.js";
import * as ink from "./ink/index.js";
import { watchKeyboard } from "./keyboard.js";
import * as lists from "./lists/index.js";
import * as senses from "./senses.js";
import { listenForShortcuts } from "./shortcuts.js";

export async function start(glue) {
  const styles = new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: glue.assetUrl("play.css"), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  const icons = fetch(glue.assetUrl("icons.svg")).then(async (response) => {
    const sprite = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    document.getElementById("icons").append(...sprite.documentElement.children);
  });
  await Promise.all([styles, icons, ink.start(glue.assetUrl)]);
  watchKeyboard();
  keepFitted();
  listenForShortcuts();
  Object.assign(glue, { ink, lists, senses: { ...senses, announce: glue.announce } });
}
