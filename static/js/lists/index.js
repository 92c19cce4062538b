// A list crosses to Python as a plain string: its JSON reader is too slow and too hungry for a long one.
import { load } from "../storage.js";

/** Hands over the name, size and text of the file in an input. The text is null if it was not read. */
export function readChosenFile(inputId, mostBytes, onRead) {
  const input = document.getElementById(inputId);
  const file = input?.files[0];
  if (!file) return;
  input.value = ""; // so that the same file can be chosen again once it is mended
  const reader = new FileReader();
  reader.onloadend = () => onRead(file.name, file.size, reader.result);
  if (file.size > mostBytes) reader.onloadend();
  else reader.readAsText(file);
}

/** Each name with its text. */
export const loadKept = (key) => Object.entries(JSON.parse(load("localStorage", key))?.lists ?? {});

/** Gives each new box the text that `textOf` returns. */
export function fillBoxes(textOf) {
  customElements.define(
    "list-box",
    class extends HTMLElement {
      connectedCallback() {
        queueMicrotask(() => {
          this.querySelector("textarea").value = textOf();
        });
      }
    },
  );
}
