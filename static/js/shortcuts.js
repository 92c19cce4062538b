// A key presses the control that names it in aria-keyshortcuts, so that Space or a presenter's remote turns the page.
const PRESSABLE = "button, a, summary";

export function listenForShortcuts() {
  // A button that has the focus only because it was clicked does not take Space for itself.
  let clicked = null;
  let taken = "";
  addEventListener("pointerdown", ({ target }) => (clicked = target.closest(PRESSABLE)), true);
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") clicked = null;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || document.querySelector("dialog")) return;
    const name = key === " " ? "Space" : key;
    const controls = [...document.querySelectorAll("main.stage [aria-keyshortcuts]")];
    const control = controls.find((found) => found.getAttribute("aria-keyshortcuts").split(" ").includes(name));
    if (!control || target.matches("input, textarea, select")) return;
    if (key === " " && target.matches(PRESSABLE) && target !== clicked && target !== control) return;
    event.preventDefault();
    taken = key;
    if (!event.repeat) control.click();
  });
  // Firefox presses a focused button as Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => {
    if (event.key === taken) event.preventDefault();
    taken = "";
  });
}
