// Sizes that only a trial can find: a big screen's, and that of the words to draw.
const SMALLEST = 0.15;
const HALVINGS = 6;
const HEADING_STEP_PX = 4;
let fittedWords;
let fittedText;

/** Ends having set the largest value at which nothing overflows, or else the least. */
function setLargest(least, most, set, overflows) {
  let [fits, tooLarge] = [least, most];
  for (let step = 0; step < HALVINGS; step++) {
    const value = (fits + tooLarge) / 2;
    set(value);
    if (overflows()) tooLarge = value;
    else fits = value;
  }
  set(fits);
}

// A TV cannot scroll, so a big screen that holds too much is shrunk until all of it shows.
function fitBigScreen() {
  const main = document.querySelector("main");
  main.style.zoom = "";
  const overflows = () => main.getBoundingClientRect().bottom + scrollY > innerHeight + 1;
  if (!document.querySelector(".big-screen") || !overflows()) return;
  setLargest(SMALLEST, 1, (zoom) => (main.style.zoom = zoom), overflows);
}

// What to draw grows to fill the room that the paper leaves. The paper gives way only to its smallest size.
function fitWords() {
  const words = document.querySelector(".to-draw");
  [fittedWords, fittedText] = [words, words?.textContent];
  if (!words) return;
  const { style } = words.closest("main");
  const heading = words.parentElement;
  const overflows = () =>
    words.offsetHeight > heading.clientHeight - parseFloat(getComputedStyle(heading).paddingBottom);
  const grow = (share) => style.setProperty("--growth", share);
  style.removeProperty("--heading");
  grow(0);
  for (let height = heading.offsetHeight; overflows() && height < innerHeight / 2; height += HEADING_STEP_PX)
    style.setProperty("--heading", `${height}px`);
  words.style.overflowWrap = "normal"; // growing must not break a word
  setLargest(0, 1, grow, () => overflows() || [words, heading].some((box) => box.scrollWidth > box.clientWidth));
  words.style.overflowWrap = "";
}

function fit() {
  fitBigScreen();
  fitWords();
}

export function keepFitted() {
  new MutationObserver(() => {
    if (document.querySelector(".big-screen")) fitBigScreen();
    // Once a turn and a language, so that nothing moves the paper in mid-stroke.
    const words = document.querySelector(".to-draw");
    if (words !== fittedWords || words?.textContent !== fittedText) fitWords();
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
  addEventListener("resize", fit);
  visualViewport.addEventListener("resize", fit); // after keyboard.js has had its say
  document.fonts.addEventListener("loadingdone", fit);
}
