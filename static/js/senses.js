// Whether sound is allowed, vibration, speech, the wake lock and the tab's title. The game needs none of them.
const { onTap, wakeAudio } = globalThis.unlocking;

const TITLE = document.title;
let beckoning = "";
let maySound;
let wantsVoice = false;
let maySpeak = !globalThis.speechSynthesis; // where there is none, no tap would help
let wantsAwake = false;
let wakeLock;
let granted;

export function vibrate(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

/** The first call asks, which a browser may grant without a tap. */
export function canSound() {
  if (maySound === undefined) {
    maySound = false;
    wakeAudio(0).then(
      () => (maySound = true),
      () => {},
    );
  }
  return maySound;
}

export function speak(text) {
  globalThis.speechSynthesis?.cancel();
  if (text) speakNext(text);
}

export function speakNext(text, lang = glue.languages.current(), volume = 1) {
  if (!globalThis.speechSynthesis) return;
  const onstart = () => (maySpeak = true);
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang, volume, onstart }));
  // iOS drops speech without any event, until the page has once spoken within a tap.
  maySpeak ||= speechSynthesis.speaking || speechSynthesis.pending;
}

export function wantVoice(isWanted) {
  wantsVoice = isWanted;
  if (wantsVoice && !maySpeak) speakNext(".", undefined, 0);
}

/** Some browsers list their voices late, or never. */
export function lacksVoice(code) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const base = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  return voices.length > 0 && !voices.some(({ lang }) => base(lang) === base(code));
}

export const hasVoice = () => maySpeak;
export const isSpeaking = () => Boolean(globalThis.speechSynthesis?.speaking);

export async function stayAwake(isNeeded) {
  wantsAwake = isNeeded;
  const held = wakeLock;
  wakeLock = isNeeded && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  (await held)?.release();
  granted = await wakeLock;
}

export function beckon(words) {
  beckoning = words;
  document.title = words && document.hidden ? `${words} · ${TITLE}` : TITLE;
}

onTap(() => {
  wantVoice(wantsVoice);
  if (wantsAwake && granted?.released !== false) stayAwake(true);
});

document.addEventListener("visibilitychange", () => {
  stayAwake(wantsAwake); // the browser lets go of the lock whenever the page is hidden
  beckon(beckoning);
});
