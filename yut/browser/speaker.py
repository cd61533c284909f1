"""Playing `yut.ui.sounds` through Web Audio, and calling aloud in a voice of the device's own."""

import os
from array import array
from functools import partial
from typing import Any

from pyscript import window

from yut.browser.bridge import Timers, plain, settled
from yut.ui.animation import Speech
from yut.ui.sounds import INSTRUMENTS, SOUNDS, Partial

_RATE = 44_100
_NOISE_SAMPLES = 8192
_VOLUME = 0.7


class Speaker:
    """Each instrument is rendered once, so that a strike costs one source and one gain."""

    def __init__(self, timers: Timers) -> None:
        self._timers = timers
        self._context: Any = None
        self._out: Any = None
        self._noise: Any = None
        self._recorded: dict[str, Any] = {}
        self._waiting: list[tuple[float, Any]] = []
        self._speech: Any = getattr(window, "speechSynthesis", None)
        self._may_speak = False

    def wake(self, voice: bool) -> None:
        """Call during a tap: iOS lets sound and speech start at no other time."""
        if self._context is None and "Chrome/" in window.navigator.userAgent:
            # Chrome is slow to open the speaker, and allows it at any time after a tap.
            self._timers.after_paint(self._open)
        else:
            self._open()
        if voice and not self._may_speak:
            # To iOS the end of a flick is no tap, so the next one must try again.
            self._may_speak = self.say(Speech("", 0)) and window.event.type != "pointerup"

    def _open(self) -> None:
        if self._context is None and hasattr(window, "AudioContext"):
            self._context = window.AudioContext.new()
            self._out = self._context.createDynamicsCompressor()
            self._out.connect(self._context.destination)
            self._timers.after_paint(partial(self._record, list(INSTRUMENTS)))
        if self._context is not None and self._context.state != "running":
            settled(self._context.resume())

    def _record(self, names: list[str]) -> None:
        """One instrument at a time, between frames."""
        partials = INSTRUMENTS[names[0]]
        samples = int(_RATE * max(each.attack + each.seconds for each in partials))
        studio = window.OfflineAudioContext.new(1, samples, _RATE)
        for each in partials:
            self._ring(studio, each)

        def keep(buffer: Any, _error: BaseException | None) -> None:
            self._recorded[names[0]] = buffer
            if names[1:]:
                self._record(names[1:])

        settled(studio.startRendering(), keep)

    def _ring(self, studio: Any, ringing: Partial) -> None:
        if ringing.wave == "noise":
            source, shaped = studio.createBufferSource(), studio.createBiquadFilter()
            source.buffer, source.loop, shaped.type = self._hiss(), True, "bandpass"
            source.connect(shaped)
        else:
            source = shaped = studio.createOscillator()
            source.type = ringing.wave
        volume, end = studio.createGain(), ringing.attack + ringing.seconds
        shaped.frequency.setValueAtTime(ringing.pitch, 0)
        shaped.frequency.exponentialRampToValueAtTime(ringing.pitch * ringing.glide, end)
        volume.gain.setValueAtTime(0, 0)
        volume.gain.linearRampToValueAtTime(ringing.loudness, ringing.attack)
        volume.gain.exponentialRampToValueAtTime(0.001, end)
        shaped.connect(volume).connect(studio.destination)
        source.start()

    def _hiss(self) -> Any:
        if self._noise is None:
            self._noise = self._context.createBuffer(1, _NOISE_SAMPLES, _RATE)
            samples = array("f", [byte / 128 - 1 for byte in os.urandom(_NOISE_SAMPLES)])
            self._noise.getChannelData(0).assign(samples)
        return self._noise

    def play(self, name: str, ms: float) -> None:
        context = self._context
        if context is None:
            return
        if ms > 0 and len(self._recorded) < len(INSTRUMENTS):
            # The first tap's sticks are in the air while the instruments are being made.
            self._timers.later(ms, partial(self.play, name, 0))
            return
        now = context.currentTime
        self._waiting = [waiting for waiting in self._waiting if waiting[0] > now]
        for strike in SOUNDS[name]:
            if buffer := self._recorded.get(strike.instrument):
                source = window.AudioBufferSourceNode.new(
                    context, plain({"playbackRate": strike.rate})
                )
                volume = window.GainNode.new(context, plain({"gain": strike.loudness * _VOLUME}))
                source.buffer = buffer
                source.connect(volume).connect(self._out)
                source.start(now + ms / 1000 + strike.at)
                self._waiting.append((now + ms / 1000, source))

    def drop_pending(self) -> None:
        """Drop the sounds that have not begun."""
        now = self._context.currentTime if self._waiting else 0
        for begin, source in self._waiting:
            if begin > now:
                source.stop()
        self._waiting.clear()

    def say(self, speech: Speech) -> bool:
        """Returns whether there is a voice for it. A remote one would send the words away."""
        voices = self._speech.getVoices() if self._speech else None
        fluent = (voice for voice in voices or () if voice.lang.startswith(speech.language))
        voice = next((voice for voice in fluent if voice.localService), None)
        if voice is None:
            return False
        words = window.SpeechSynthesisUtterance.new(speech.words)
        words.voice, words.lang = voice, voice.lang
        words.pitch, words.rate = 1.1 + 0.4 * speech.zest, 1.1 + 0.2 * speech.zest
        # A shout is out of date at once, but whose turn it is can wait for it to end.
        if not speech.waits:
            self._speech.cancel()
        self._speech.speak(words)
        return True
