// A TV cannot scroll, so a big screen that holds too much is shrunk until all of it shows.
const SMALLEST = 0.15;
const HALVINGS = 6;

function fit() {
  const main = document.querySelector("main");
  main.style.zoom = "";
  const overflows = () => main.getBoundingClientRect().bottom + scrollY > innerHeight + 1;
  if (!document.querySelector(".big-screen") || !overflows()) return;
  let [fits, tooLarge] = [SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const zoom = (fits + tooLarge) / 2;
    main.style.zoom = zoom;
    if (overflows()) tooLarge = zoom;
    else fits = zoom;
  }
  main.style.zoom = fits;
}

export function keepFitted() {
  new MutationObserver(() => document.querySelector(".big-screen") && fit()).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
}
