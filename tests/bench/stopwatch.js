// Added to a page before it loads. Notes when things first appear, with no round trip to the test in between.
(() => {
  const waiting = new Map();
  const seen = {};
  const check = () => {
    for (const [name, { selector, then }] of waiting) {
      const element = document.querySelector(selector);
      if (!element) continue;
      waiting.delete(name);
      then?.(element);
      // After the next frame, so that the time includes painting.
      requestAnimationFrame(() =>
        setTimeout(() => {
          seen[name] = { sinceOpen: performance.now(), at: Date.now() };
        }),
      );
    }
  };
  new MutationObserver(check).observe(document, { subtree: true, childList: true, attributes: true });

  globalThis.stopwatch = {
    seen,
    watch(name, selector, then) {
      delete seen[name];
      waiting.set(name, { selector, then });
      check();
    },
    /** As a player who types a name and presses the button the moment that there is one. */
    enter(screen) {
      stopwatch.watch("field", `main[data-screen=${screen}] [name=name]`, (field) =>
        setTimeout(() => {
          field.value = `Player ${Math.floor(Math.random() * 1e6)}`;
          field.form.requestSubmit();
        }),
      );
    },
  };
})();
