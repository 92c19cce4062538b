// Safari copies and shares only during a tap, so nothing may be awaited on the way to these calls.

/** Opens the share sheet, and gives whether the browser allowed it. */
export async function offer(data) {
  try {
    await navigator.share(data);
    return true;
  } catch ({ name }) {
    // The player has closed the share sheet, or it is still open.
    return name === "AbortError" || name === "InvalidStateError";
  }
}

/** Gives one of `Shared` in game/page/session/device.py. */
export async function share(url) {
  if (await offer({ title: document.title, url })) return "done";
  // The tap has been spent, which only some browsers forgive.
  return (await copy(url)) ? "copied" : "failed";
}

/** Gives whether it was copied. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, and the browsers inside Android apps refuse it.
    return copySelected(text);
  }
}

function copySelected(text) {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, className: "hidden", readOnly: true });
  // An open dialog makes the rest of the page inert.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.select();
  box.setSelectionRange(0, text.length); // iOS ignores select()
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  return isCopied;
}
