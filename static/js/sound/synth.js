// Turns notes into nodes, on any audio context. game/page/features/sound/notes.py explains notes and voices.
const SILENT = 0.0005;
const LOUDNESS = 1.6;
const FADE_S = 0.06;
const ECHO_S = 0.17;

export class Synth {
  constructor(audio, voices) {
    this.audio = audio;
    this.voices = voices;
    this.waves = {};
    this.noise = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    this.out = this.gain(LOUDNESS, audio.destination);
    this.room = this.gain(1, this.out);
    const echo = new DelayNode(audio, { delayTime: ECHO_S });
    this.room
      .connect(echo)
      .connect(new BiquadFilterNode(audio, { frequency: 1800 }))
      .connect(this.gain(0.16, this.room));
    this.level = this.gain(1, this.room);
  }

  gain(gain, destination) {
    const node = new GainNode(this.audio, { gain });
    node.connect(destination);
    return node;
  }

  cue(notes, at) {
    for (const note of notes) this.play(note, at, this.room);
  }

  bar(notes, at) {
    this.music ??= this.gain(1, this.level);
    for (const note of notes) this.play(note, at, this.music);
  }

  stopMusic(at) {
    this.music?.gain.setTargetAtTime(0, at, FADE_S);
    this.music = undefined;
  }

  setLevel(level, at) {
    this.level.gain.setTargetAtTime(level, at, level < 1 ? FADE_S : 5 * FADE_S);
  }

  /** For good. The echo is a loop, which would outlive its use if it stayed connected. */
  hush(at) {
    this.out.gain.setTargetAtTime(0, at, FADE_S / 4);
    setTimeout(() => this.out.disconnect(), 300);
  }

  play([name, startMs, pitch, lengthMs, thousandths], from, destination) {
    const { audio } = this;
    const [partials, attackMs, holdShare, bend] = this.voices[name];
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const start = from + startMs / 1000;
    const peak = start + attackMs / 1000;
    const end = peak + lengthMs / 1000;
    let source;
    let tuned;
    if (partials.length) {
      this.waves[name] ??= new PeriodicWave(audio, { imag: [0, ...partials] });
      source = tuned = new OscillatorNode(audio, { periodicWave: this.waves[name], frequency });
    } else {
      source = new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true });
      tuned = source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 1.2 }));
    }
    if (bend !== 1)
      tuned.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(frequency * bend, end);
    const volume = this.gain(0, destination);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(thousandths / 1000, peak)
      .setValueAtTime(thousandths / 1000, peak + holdShare * (end - peak))
      .exponentialRampToValueAtTime(SILENT, end);
    tuned.connect(volume);
    source.onended = () => volume.disconnect();
    source.start(start, Math.random() / 2); // or a drum roll would repeat one sound, and buzz
    source.stop(end);
  }
}
