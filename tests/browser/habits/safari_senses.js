// Sound, speech and the wake lock, refused as WebKit's AudioContext.cpp, SpeechSynthesis.cpp and WakeLock.cpp refuse.
// Each is allowed for good once it has been asked for within a tap. Here a tap ends with its event, which is the least
// that Safari gives, and only a click is one: a stroke need not be.
{
  const isInTap = () => globalThis.event?.isTrusted && (event.type === "click" || event.target.type === "checkbox");
  const senses = { notes: 0, said: [], locks: new Set() };
  globalThis.senses = senses;

  globalThis.AudioContext = class extends AudioContext {
    isAllowed = isInTap();
    state = "suspended";
    #waiting = [];
    resume() {
      this.isAllowed ||= isInTap();
      const resumed = new Promise((done) => this.#waiting.push(done));
      if (!this.isAllowed) return resumed;
      this.state = "running";
      for (const done of this.#waiting.splice(0)) done();
      return resumed;
    }
    async suspend() {
      this.state = "suspended";
    }
  };
  OscillatorNode.prototype.start = function () {
    senses.notes += this.context.state === "running";
  };
  OscillatorNode.prototype.stop = () => {};

  let maySpeak = false;
  const voice = {
    getVoices: () => [],
    speaking: false,
    pending: false,
    speak({ text, volume }) {
      maySpeak ||= isInTap();
      if (!maySpeak) return; // with no event of any kind
      voice.speaking = true;
      if (volume) senses.said.push(text);
    },
    cancel: () => (voice.speaking = false),
  };
  Object.defineProperty(globalThis, "speechSynthesis", { value: voice });

  let mayLock = false;
  WakeLock.prototype.request = async () => {
    mayLock ||= isInTap();
    if (!mayLock || document.hidden) throw new DOMException("Permission was denied", "NotAllowedError");
    const lock = { released: false };
    lock.release = async () => {
      lock.released = true;
      senses.locks.delete(lock);
    };
    senses.locks.add(lock);
    return lock;
  };

  // A hidden tab loses its locks, and its timers may wait for a minute.
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  for (const name of ["setTimeout", "setInterval"]) {
    const real = globalThis[name];
    globalThis[name] = (work, ms) => real(() => isHidden || work(), ms);
  }
  senses.hide = (is) => {
    isHidden = is;
    if (is) for (const lock of senses.locks) lock.release();
    document.dispatchEvent(new Event("visibilitychange"));
  };
}
