const rules = new Map();

/** Gives the page some CSS under a name, in place of any that had it. */
export function setRule(name, css) {
  rules.get(name)?.remove();
  if (css)
    rules.set(name, document.head.appendChild(Object.assign(document.createElement("style"), { textContent: css })));
  else rules.delete(name);
}
