// Sound, vibration, speech and the wake lock. Each is missing somewhere, and the game needs none of them.
const NOTE_S = 0.11;
const RING_S = 0.24;
let audio;
let restTimer;
let wantsAwake = false;
let wakeLock;

// Browsers allow sound only after a gesture. Opening the audio device is slow, so it waits for the tap to be drawn.
function unlockAudio() {
  if (!globalThis.AudioContext) return;
  removeEventListener("click", unlockAudio);
  setTimeout(() => {
    audio = new AudioContext();
    playFor(0);
  }, 200);
}
addEventListener("click", unlockAudio);

// An open audio device drains a battery even in silence.
function playFor(seconds) {
  audio.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio.suspend(), 1000 * seconds + 500);
}

export function chime(hertzJson, vibrationMs) {
  if (vibrationMs && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibrationMs);
  if (!audio || document.hidden) return;
  const notes = JSON.parse(hertzJson);
  playFor(notes.length * NOTE_S + RING_S);
  notes.forEach((frequency, index) => {
    const at = audio.currentTime + index * NOTE_S;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + RING_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + RING_S);
  });
}

export function speak(text) {
  globalThis.speechSynthesis?.cancel();
  if (text) speakNext(text);
}

export function speakNext(text) {
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(text));
}

export async function stayAwake(isNeeded) {
  wantsAwake = isNeeded;
  const held = wakeLock;
  wakeLock = isNeeded && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  (await held)?.release();
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => stayAwake(wantsAwake));
