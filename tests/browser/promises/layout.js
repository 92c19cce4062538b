// What a player can see of the page as it lies now. Returns each broken promise in words.
({ prompt, hasMessage, isBigScreen }) => {
  const faults = [];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const name = (element) =>
    `<${element.localName} ${element.className.baseVal ?? element.className}> ${element.textContent.slice(0, 30)}`;
  const dialog = document.querySelector("dialog[open]");
  const scrollsSideways = () =>
    [document.documentElement, ...all(".dialog-body")].some((box) => box.scrollWidth > box.clientWidth);

  const animations = document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < Infinity);
  for (const share of [0.05, 0.3, 0.6]) {
    for (const animation of animations) animation.currentTime = share * animation.effect.getComputedTiming().endTime;
    if (scrollsSideways()) faults.push("scrolls sideways in mid-animation");
  }
  for (const animation of animations) animation.finish();
  if (scrollsSideways()) faults.push("scrolls sideways");

  // What lets taps through still hides things. Confetti and the paper's own hints are meant to lie on top.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`* {pointer-events: auto !important}
    .confetti, .confetti *, .pad-hint, .zoom, .alerts, .alerts > * {pointer-events: none !important}`);
  document.adoptedStyleSheets = [sheet];

  const isOnScreen = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;

  function mustShow(what, element, mayScroll) {
    if (!element) return faults.push(`${what} is missing`);
    if (mayScroll) element.scrollIntoView({ block: "center" });
    const lines = element.localName === "bdi" ? [...element.getClientRects()] : [element.getBoundingClientRect()];
    if (!lines.every(isOnScreen)) faults.push(`${what} is off the screen`);
    for (const { left, top, width, height } of lines.filter(isOnScreen)) {
      const spots = [0.1, 0.5, 0.9].flatMap((x) => [0.2, 0.5, 0.8].map((y) => [left + x * width, top + y * height]));
      const cover = spots.map((spot) => document.elementFromPoint(...spot)).find((e) => !element.contains(e));
      if (cover) faults.push(`${what} is covered by ${name(cover)}`);
    }
    scrollTo(0, 0);
  }

  const messages = all(".alert");
  if (hasMessage && !messages.length) faults.push("the message is missing");
  for (const message of messages) mustShow("the message", message);
  for (const control of all("#bar .alert button, dialog .alert button")) mustShow("the message's button", control);

  if (!dialog) {
    const main = document.querySelector("main");
    const hasTurn = Boolean(main.querySelector("ink-pad, textarea, [data-source]"));
    for (const control of all(".primary", main))
      mustShow("the main button", control, !hasTurn && !control.closest(".actions"));
    for (const option of all(".prompt", main)) mustShow("a prompt to choose", option, true);
    // The player may open a panel of tools over the paper.
    for (const element of all("[data-panel=''] ink-pad, textarea", main)) mustShow("the place to work", element);
    for (const element of all("[role=timer]")) mustShow("the clock", element);
    for (const source of all("[data-source]", main)) {
      mustShow("the picture in hand", source);
      if (source.offsetWidth < 72) faults.push(`the picture in hand is ${source.offsetWidth} px wide`);
    }
    if (prompt)
      mustShow(
        "the prompt",
        all("[data-prompt]", main).find((e) => e.textContent === prompt),
      );
  }

  // Text and pictures, unless a box of their own scrolls or trims them on purpose.
  const hasText = (element) => [...element.childNodes].some((n) => n.nodeType === Node.TEXT_NODE && n.data.trim());
  for (const element of all("*", dialog ?? document.querySelector("main"))) {
    if (!(hasText(element) || element.matches("ink-picture, qr-code, button"))) continue;
    if (element.closest(".hidden, .tabs, .frames")) continue;
    const box = element.getBoundingClientRect();
    if (box.left < -1 || box.right > innerWidth + 1) faults.push(`${name(element)} runs off the side`);
    if (!isBigScreen || dialog) continue;
    if (!isOnScreen(box)) faults.push(`${name(element)} is cut off`);
    else if (
      element.closest(".actions") === null &&
      document.elementFromPoint(box.left + box.width / 2, box.bottom - 2)?.closest(".actions")
    )
      faults.push(`${name(element)} is under the foot of the screen`);
    const size = parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom;
    if (hasText(element) && size < innerHeight / 80) faults.push(`${name(element)} is too small to read`);
  }
  if (isBigScreen && document.documentElement.scrollHeight > innerHeight + 1) faults.push("the big screen scrolls");

  document.adoptedStyleSheets = [];
  return [...new Set(faults)];
};
