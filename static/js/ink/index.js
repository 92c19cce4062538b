// Canvases, pixels and compression for game/page/browser/ink.py. What a mark means is decided in Python.
import { PadElement } from "./pad-element.js";
import { PictureElement } from "./picture-element.js";
import { StampElement } from "./stamp-element.js";
import { loadStamps } from "./stamps.js";

export { pack, unpack } from "./codec.js";
export { areSound, isSound, readWith } from "./layers.js";
export { area, doodleArea } from "./pad-element.js";
export { blankCanvas, paint, paintAll, painting, readShapes } from "./painter.js";
export { supplyPictures } from "./picture-element.js";
export { setRule } from "./rules.js";
export { stampOutline } from "./stamps.js";
export { beginSurvey } from "./survey.js";
export { Work } from "./work.js";

export async function start(assetUrl) {
  await loadStamps(assetUrl("stamps.json"));
  customElements.define("ink-picture", PictureElement);
  customElements.define("ink-pad", PadElement);
  customElements.define("ink-stamp", StampElement);
}
