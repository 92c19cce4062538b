"""Renders the game's music and cues with the real synthesiser, faster than they would play."""

import base64
import math
from array import array
from pathlib import Path

from game.page.features.sound.arranging import bar
from game.page.features.sound.notes import VOICES
from game.page.features.sound.tunes import TUNES

RATE = 32_000
_SYNTH = Path(__file__).parents[2] / "static/js/sound/synth.js"
_RENDER = """async ([source, voices, rate, seconds, calls]) => {
  const { Synth } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const audio = new OfflineAudioContext(1, Math.round(rate * seconds), rate);
  const synth = new Synth(audio, voices);
  for (const [method, ...values] of calls) {
    const call = () => synth[method](...values);
    // As in a game, each is made a little before it is due.
    const early = values.at(-1) - 0.5;
    early > 0 ? audio.suspend(early).then(call).then(() => audio.resume()) : call();
  }
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([(await audio.startRendering()).getChannelData(0)]));
  await new Promise((done) => (reader.onload = done));
  return reader.result.split(",")[1];
}"""


def record(page, seconds, calls):
    """Each call is a method of `Synth` and its values, of which the last is its time. No two may have the same."""
    encoded = page.evaluate(_RENDER, [_SYNTH.read_text(), VOICES, RATE, seconds, calls])
    return array("f", base64.b64decode(encoded))


def bars(mood, tensions, first=0):
    """The calls that play them, and how many seconds they last."""
    calls, at = [], 0
    for number, tension in enumerate(tensions, first):
        notes, length_ms = bar(TUNES[mood], number, tension)
        calls.append(["bar", notes, at])
        at += length_ms / 1000
    return calls, at


def decibels(samples):
    """Their mean power, against full scale."""
    return 10 * math.log10(sum(sample * sample for sample in samples) / len(samples) + 1e-12)
