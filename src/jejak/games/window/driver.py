"""Plays the window from a script, by posting the events that a keyboard and a mouse would."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import pygame

from jejak.files import FilePath
from jejak.games.catalogue import Settings
from jejak.games.window.shell import Window
from jejak.games.window.style import Point
from jejak.games.window.widgets import Button, Choice


class Driver:
    """A window whose time passes only when asked. Points are in stage units; keys are pygame's codes."""

    def __init__(
        self, game: str | None = None, options: Any = None, *, seed: int | None = 1, **settings: Any
    ) -> None:
        self.window = Window(Settings(seed=seed, **settings))
        self.host = self.window.session
        try:
            if game:
                self.host.start(game, options)
            self.run(1)
        except BaseException:
            self.window.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.window.close()

    @property
    def game(self) -> Any:
        return self.host.game

    def run(self, frames: int = 1) -> None:
        """Let frames pass. Only the last is drawn."""
        self.window.run_frames(frames - 1, draw=False)
        self.window.run_frames(1)
        self.window.settle()

    def run_until(self, done: Callable[[], object], seconds: float = 60) -> None:
        """Let frames pass until `done()` holds, drawing one a second."""
        for frame in range(round(seconds * 60)):
            if done():
                self.window.draw()
                return
            self.window.run_frames(1, draw=frame % 60 == 0)
        raise TimeoutError(f"It did not happen in {seconds} s of game time.")

    def post(self, kind: int, **attributes: Any) -> None:
        pygame.event.post(pygame.Event(kind, attributes))

    def key_down(self, key: int, text: str = "", mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=text, scancode=0)
        if text:
            self.post(pygame.TEXTINPUT, text=text)

    def key_up(self, key: int) -> None:
        self.post(pygame.KEYUP, key=key, mod=0, unicode="", scancode=0)

    def press(self, key: int, frames: int = 1, *, text: str = "", mod: int = 0) -> None:
        """Hold a key for some frames, and let it go."""
        self.key_down(key, text, mod)
        self.run(frames)
        self.key_up(key)
        self.run()

    def type(self, text: str) -> None:
        for letter in text:
            self.press(ord(letter.lower()), text=letter)

    def move(self, to: Point, rel: tuple[int, int] = (0, 0)) -> None:
        pygame.mouse.set_pos(self._pixel(to))  # pygame_gui also asks where the pointer is
        pygame.event.clear(pygame.MOUSEMOTION)
        held = tuple(self.host.mouse_held(button) for button in (1, 2, 3))
        self.post(pygame.MOUSEMOTION, pos=self._pixel(to), rel=rel, buttons=held)
        self.run()

    def drag(self, *points: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.move(points[0])
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(points[0]), button=button)
        self.run()
        for point in points[1:]:
            self.move(point)
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixel(points[-1]), button=button)
        self.run(2)  # a widget answers with an event of its own, which the next frame takes

    def click(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.drag(at, button=button)

    def click_button(self, label: str) -> None:
        """Click the last button that has this label or, failing that, has it in its label."""
        buttons = [each for each in self.window.widgets.shown if isinstance(each, Button)]
        found = [each for each in buttons if label == each.label] or [
            each for each in buttons if label in each.label
        ]
        if not found:
            raise LookupError(f"No button says {label!r}; there are {[each.label for each in buttons]}.")
        self.click(pygame.FRect(*found[-1].box).center)

    def choose(self, label: str, which: int = 0) -> None:
        """Open a drop-down list that offers `label`, and click it."""
        lists = [
            each for each in self.window.widgets.shown if isinstance(each, Choice) and label in each.labels
        ]
        self.click(pygame.FRect(*lists[which].box).center)
        self._click_element(label)

    def pick_file(self, path: FilePath) -> None:
        """Type a path into the open file dialog, and confirm it."""
        if not self.window.picker:
            raise LookupError("No file dialog is open.")
        self.press(pygame.K_a, mod=pygame.KMOD_CTRL)
        self.post(pygame.TEXTINPUT, text=str(Path(path)))
        self.run(2)
        self.press(pygame.K_RETURN)
        self.run(6)

    def resize(self, width: int, height: int) -> None:
        self.window.display.resize((width, height))
        self.run()

    def screenshot(self, path: FilePath) -> None:
        self.window.draw()
        self.window.display.screenshot(path)

    def _click_element(self, text: str) -> None:
        elements: list[Any] = list(self.window.widgets.manager.get_sprite_group().sprites())
        matches = [each for each in elements if getattr(each, "text", None) == text and each.visible]
        self.click(self.window.stage.unit(matches[-1].rect.center))
        self.run(4)  # the list answers its own button, and the game then answers the list

    def _pixel(self, point: Point) -> tuple[int, int]:
        x, y = self.window.stage.pixel(point)
        return round(x), round(y)
