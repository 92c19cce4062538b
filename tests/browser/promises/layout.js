// What a player can see of the page as it lies now. Returns each broken promise in words.
({ prompt, hasMessage, isBigScreen, verbatim = [], leastPaper = 0 }) => {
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
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < visualViewport.height + 1;

  function mustShow(what, element, mayScroll) {
    if (!element) return faults.push(`${what} is missing`);
    if (mayScroll) element.scrollIntoView({ block: "center" });
    const lines = element.matches("bdi, mark") ? [...element.getClientRects()] : [element.getBoundingClientRect()];
    const across = element.matches("bdi, mark") ? [0.01, 0.25, 0.5, 0.75, 0.99] : [0.1, 0.5, 0.9];
    if (!lines.every(isOnScreen)) faults.push(`${what} is off the screen`);
    for (const { left, top, width, height } of lines.filter(isOnScreen)) {
      const spots = across.flatMap((x) => [0.2, 0.5, 0.8].map((y) => [left + x * width, top + y * height]));
      const cover = spots.map((spot) => document.elementFromPoint(...spot)).find((e) => !element.contains(e));
      if (cover) faults.push(`${what} is covered by ${name(cover)}`);
    }
    scrollTo(0, 0);
  }

  const hasText = (element) => [...element.childNodes].some((n) => n.nodeType === Node.TEXT_NODE && n.data.trim());

  function mustStandOut(words) {
    const type = (element) => {
      const { fontSize, fontWeight } = getComputedStyle(element);
      return { size: parseFloat(fontSize), weight: Number(fontWeight) };
    };
    const { size, weight } = type(words);
    for (const other of all("body *").filter((e) => hasText(e) && !words.contains(e) && !e.closest(".hidden"))) {
      if (type(other).size * 1.1 > size) faults.push(`what to draw is not clearly larger than ${name(other)}`);
      if (type(other).weight >= weight) faults.push(`what to draw is no bolder than ${name(other)}`);
    }
  }

  const messages = all(".alert");
  if (hasMessage && !messages.length) faults.push("the message is missing");
  for (const message of messages) mustShow("the message", message);
  if (messages.some((message) => message.scrollHeight > message.clientHeight + 1)) faults.push("the message is cut");
  for (const control of all("#bar .alert button, dialog .alert button")) mustShow("the message's button", control);

  if (!dialog) {
    const main = document.querySelector("main");
    const hasTurn = Boolean(main.querySelector(".pad, textarea, [data-source]"));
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
    for (const board of all("[data-doodles]", main)) {
      if (board.offsetWidth < 230) faults.push(`the doodle board is only ${board.offsetWidth} px wide`);
      mustShow("the doodle board", board);
    }
    if (main.querySelector(".pad")) {
      const words = main.querySelector("[data-prompt]") ?? main.querySelector("h1 > *, h1:not(:has(*))");
      mustShow("what to draw", words);
      mustStandOut(words);
      const orders = document.documentElement.lang === "en" ? /^(Draw|Add)/ : /\S/;
      const order = all("h1 *", main).find((e) => orders.test(e.textContent) && !e.matches(".hidden, [data-prompt]"));
      if (!order) faults.push("nothing says to draw it");
      const side = main.querySelector("ink-pad").offsetWidth;
      if (side < leastPaper) faults.push(`the paper is only ${side} px wide`);
    }
  }

  // Text and pictures, unless a box of their own scrolls or trims them on purpose.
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

  // A translation is often longer than the room that the English was given.
  for (const control of all("button, .pill, summary, th, .stage-title", dialog ?? document.body)) {
    const box = control.getBoundingClientRect();
    for (const element of [control, ...all("*", control)].filter((e) => !e.closest(".hidden, bdi, svg"))) {
      for (const node of [...element.childNodes].filter((n) => n.data?.trim())) {
        const range = new Range();
        range.selectNode(node);
        const { left, right, width } = range.getBoundingClientRect();
        const isShown = width && element.offsetWidth > 1 && getComputedStyle(element).position !== "absolute";
        if (isShown && (left < box.left - 2 || right > box.right + 2)) faults.push(`${name(control)} spills its words`);
      }
    }
  }

  // Hidden text too, which a screen reader would be given in translation.
  for (const element of document.querySelectorAll("#bar *, #page *")) {
    const texts = element.readOnly ? [element.value] : [...element.childNodes].map((node) => node.data ?? "");
    const found = element.translate && verbatim.find((words) => texts.some((text) => text.match(words)));
    if (found) faults.push(`${name(element)} would have ${found} translated`);
  }

  document.adoptedStyleSheets = [];
  return [...new Set(faults)];
};
