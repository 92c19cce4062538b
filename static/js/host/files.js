// Downloads the host's part, through any number of breaks. HOST_FILES comes from the build: addresses and sizes.
// The pause between attempts is here because the worker has no Python until these files are in.
import { Download, Missing } from "../download.js";

const PAUSE_MS = 1_500;
// The rest is the interpreter's start.
const DOWNLOADED_PERCENT = 90;

/**
 * Gives each file by its name: a promise of its `whole` content, and a way to its `firstAnswer`, which may break off.
 * Tells the "percent" that is in, and that the "download" is "stuck" (again at each pause) or "moving" once more.
 */
export function fetchHostFiles(tell) {
  const downloads = Object.entries(HOST_FILES).map(([path, size]) => new Download(new URL(path, location).href, size));
  const sum = (field) => downloads.reduce((total, download) => total + download[field], 0);
  let shown = 0;
  let isStuck = false;
  let pause;

  function noteProgress() {
    if (isStuck) tell("download", "moving");
    isStuck = false;
    const percent = Math.floor((Math.min(sum("bytes") / sum("size"), 1) * DOWNLOADED_PERCENT) / 5) * 5;
    if (percent > shown) tell("percent", percent);
    shown = percent;
  }

  async function rest() {
    isStuck = true;
    tell("download", "stuck");
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    pause = null;
  }

  async function complete(download) {
    download.followers.add(noteProgress);
    for (;;) {
      try {
        await download.attempt();
        return new Blob(download.chunks.splice(0));
      } catch (error) {
        if (error instanceof Missing) throw error;
        pause ??= rest();
        await pause;
      }
    }
  }

  const file = (download) => ({ whole: complete(download), firstAnswer: () => download.nextAnswer() });
  return Object.fromEntries(downloads.map((download) => [download.url.split("/").at(-1), file(download)]));
}
