export async function copy(text) {
  if (navigator.clipboard)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  // Plain HTTP has no clipboard API. An open dialog makes the rest of the page inert, so the box goes inside it.
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, className: "hidden", readOnly: true });
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  return copied;
}
