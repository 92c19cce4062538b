// Sound, vibration, speech and the wake lock. Each is missing somewhere, and the game needs none of them.
let audio;
let wantsAwake = false;
let wakeLock;

// Browsers allow sound only from a gesture. Opening the audio device is slow, so it waits for the tap to be drawn.
addEventListener("click", () => {
  if (audio?.state === "running" || !globalThis.AudioContext) return;
  setTimeout(() => {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  }, 200);
});

export function chime(hertzJson, vibrationMs) {
  if (vibrationMs && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibrationMs);
  if (audio?.state !== "running") return;
  JSON.parse(hertzJson).forEach((frequency, index) => {
    const at = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.22);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.25);
  });
}

export function speak(text) {
  globalThis.speechSynthesis?.cancel();
  if (text) globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(text));
}

export async function stayAwake(isNeeded) {
  wantsAwake = isNeeded;
  const held = wakeLock;
  wakeLock = isNeeded && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  (await held)?.release();
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => stayAwake(wantsAwake));
