"""Sounds, made from notes when they are first played."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 44_100
Wave = Literal["sine", "triangle", "square", "bell", "noise"]

# The overtones of a struck bronze bar, as (multiple of the pitch, loudness).
_BELL = ((1, 0.75), (2.76, 0.2), (5.4, 0.05))


class Note(NamedTuple):
    """A tone that starts `at` seconds into its sound and dies away. Noise is brighter at a higher pitch."""

    hertz: float
    seconds: float
    wave: Wave = "sine"
    volume: float = 0.4
    at: float = 0
    slide_to: float | None = None


Sound = tuple[Note, ...]


def melody(*pitches: float, step: float = 0.1, wave: Wave = "bell", volume: float = 0.35) -> Sound:
    """Notes one after another, in semitones above middle C."""
    return tuple(
        Note(261.63 * 2 ** (pitch / 12), step * 3, wave, volume, at=place * step)
        for place, pitch in enumerate(pitches)
    )


def _wave(kind: Wave, turns: NDArray[np.float64]) -> NDArray[np.float64]:
    if kind == "noise":
        knots = np.random.default_rng(0).uniform(-1, 1, int(turns[-1] * 2) + 2)
        return np.interp(turns * 2, np.arange(len(knots)), knots)
    angle = 2 * np.pi * turns
    if kind == "bell":
        return np.asarray(np.sum([loudness * np.sin(angle * times) for times, loudness in _BELL], axis=0))
    if kind == "triangle":
        return np.asarray(np.arcsin(np.sin(angle)) * 2 / np.pi)
    return np.tanh(4 * np.sin(angle)) * 0.6 if kind == "square" else np.sin(angle)


def samples(sound: Sound) -> NDArray[np.int16]:
    """The sound as 16-bit mono samples."""
    mixed = np.zeros(round(max(note.at + note.seconds for note in sound) * RATE) + 2)
    for note in sound:
        count, start = max(1, int(note.seconds * RATE)), int(note.at * RATE)
        turns = np.cumsum(np.geomspace(note.hertz, note.slide_to or note.hertz, count)) / RATE
        # A few milliseconds of attack keep the start from clicking.
        envelope = np.minimum(np.arange(count) / (0.004 * RATE), 1) * np.linspace(1, 0, count) ** 2
        mixed[start : start + count] += _wave(note.wave, turns) * envelope * note.volume
    return (np.tanh(mixed) * 32_000).astype(np.int16)


@contextmanager
def _quiet_libraries() -> Iterator[None]:
    """ALSA writes a screenful to standard error when it finds no sound card."""
    with ExitStack() as undo:
        with suppress(OSError):  # a program without a console has no standard error
            original = os.dup(2)
            undo.callback(os.close, original)
            undo.callback(os.dup2, original, 2)
            os.dup2(undo.enter_context(Path(os.devnull).open("wb")).fileno(), 2)
        yield


class Speaker:
    """Plays sounds, or stays silent on a machine that has no sound device."""

    def __init__(self, muted: bool = False) -> None:
        self.muted = muted
        self._made: dict[Sound, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.quit()
            with _quiet_libraries():
                pygame.mixer.init(RATE, -16, 2, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
            self.present = True
        except pygame.error:
            self.present = False

    def play(self, sound: Sound, volume: float = 1, pan: float = 0) -> None:
        if self.muted or not self.present:
            return
        if sound not in self._made:
            self._made[sound] = pygame.mixer.Sound(buffer=samples(sound).repeat(2).tobytes())
        if channel := self._made[sound].play():
            channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def toggle(self) -> None:
        self.muted = not self.muted
        if self.present:
            pygame.mixer.stop()

    def close(self) -> None:
        pygame.mixer.quit()
