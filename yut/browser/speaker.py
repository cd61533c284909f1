"""Playing `yut.ui.sounds` through Web Audio."""

from typing import Any

import js

from yut.browser.bridge import settled
from yut.ui.sounds import SOUNDS


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._out: Any = None
        self._waiting: list[tuple[float, Any]] = []

    def wake(self) -> None:
        """Call during a tap: iOS lets sound start at no other time."""
        if self._context is None and hasattr(js, "AudioContext"):
            self._context = js.AudioContext.new()
            self._out = self._context.createDynamicsCompressor()
            self._out.connect(self._context.destination)
        if self._context is not None and self._context.state != "running":
            settled(self._context.resume())

    def play(self, name: str, ms: float) -> None:
        context = self._context
        if context is None:
            return
        begin = context.currentTime + ms / 1000
        for note in SOUNDS[name]:
            start, end = begin + note.at, begin + note.at + note.seconds
            voice, volume = context.createOscillator(), context.createGain()
            voice.type = note.wave
            pitch, gain = voice.frequency, volume.gain
            pitch.setValueAtTime(note.pitch, start)
            pitch.exponentialRampToValueAtTime(note.end_pitch, end)
            gain.setValueAtTime(note.loudness, start)
            gain.exponentialRampToValueAtTime(0.001, end)
            voice.connect(volume).connect(self._out)
            voice.start(start)
            voice.stop(end)
            self._waiting.append((begin, voice))

    def hush(self) -> None:
        """Drop the sounds that have not begun."""
        now = self._context.currentTime if self._waiting else 0
        for begin, voice in self._waiting:
            if begin > now:
                voice.stop()
        self._waiting.clear()
