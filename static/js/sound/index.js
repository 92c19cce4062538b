// Plays the notes that game/page/features/sound/ has chosen.
import { Synth } from "./synth.js";

const { wakeAudio } = globalThis.unlocking;
// Time for the audio thread to hear of a note before it is due.
const SOON_S = 0.04;
const STALE_MS = 2000;
const RING_S = 2.5;
let voices;
let synth;
let barAt = 0;

export function learn(voicesJson) {
  voices = JSON.parse(voicesJson);
}

/** Each call sets the time of the context's rest anew, so each must ask for as long as anything may ring. */
async function wake() {
  const audio = await wakeAudio(Math.max(0, aheadMs() / 1000) + RING_S);
  synth ??= new Synth(audio, voices);
}

export function cue(notesJson) {
  const askedMs = performance.now();
  const play = () => {
    // One that had to wait for a tap is no longer news.
    if (performance.now() - askedMs < STALE_MS) synth.cue(JSON.parse(notesJson), synth.audio.currentTime + SOON_S);
  };
  wake().then(play, () => {});
}

/** How much music is waiting to be heard. */
export const aheadMs = () => (synth ? Math.max(0, Math.round(1000 * (barAt - synth.audio.currentTime))) : 0);

/** After the last bar. False if it must be offered again, because the context has yet to wake. */
export function addBar(notesJson, seconds) {
  const isAwake = synth?.audio.state === "running";
  if (isAwake) {
    barAt = Math.max(barAt, synth.audio.currentTime + SOON_S);
    synth.bar(JSON.parse(notesJson), barAt);
    barAt += seconds;
  }
  wake().catch(() => {});
  return isAwake;
}

export function stopMusic() {
  barAt = 0;
  synth?.stopMusic(synth.audio.currentTime);
}

export function setLevel(level) {
  synth?.setLevel(level, synth.audio.currentTime);
}

export function hush() {
  barAt = 0;
  synth?.hush(synth.audio.currentTime);
  synth = undefined;
}
