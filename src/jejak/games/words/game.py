"""The word game in the window: input, sound and buttons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import ceil

import pygame

from jejak.games.window import (
    Button,
    Canvas,
    Colour,
    Control,
    Game,
    Host,
    Note,
    Outcome,
    Point,
    Widget,
    melody,
    sounds,
    style,
)
from jejak.games.words import Options, demo
from jejak.games.words.rules import MOST_LETTERS, Match, Phase, own_round
from jejak.games.words.tree import GrowingTree, draw_no_tree
from jejak.games.words.view import HURRY, SKY, View
from jejak.texts import Language
from jejak.texts import words_game as texts
from jejak.words import Lexicon, Verdict, judge

_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31)  # a word climbs it, a note for each letter
_TICK = (Note(1300, 0.05, "triangle", 0.25),)
_builtin = cache(Lexicon.builtin)


class WordsGame(Game):
    @staticmethod
    def load(options: Options, seed: int, language: Language) -> Match:
        lexicon = (
            Lexicon.load(options.dictionary, encoding=options.encoding, column=options.column)
            if options.dictionary
            else _builtin(language)
        )
        match = Match(lexicon, seed, timed=not options.no_clock, source=options.source)
        # A rehearsal, so that the first real guess does not pay for what loads on first use.
        sample = match.stage.board[0]
        judge(match.tiles, sample, lexicon)
        GrowingTree(match.tiles, sample).trace.sentence(0)
        return match

    def __init__(self, host: Host, options: Options, loaded: Match) -> None:
        super().__init__(host)
        self.options, self.match = options, loaded
        self.view = View(host, loaded)
        self.typed = ""
        self.naming_source = False  # what is typed is a new source word, not a guess
        self.tree: GrowingTree | None = None
        self.verdict: Verdict | None = None
        self._clicked: dict[int, int] = {}
        self._verdict_age = self._demo_wait = 0.0
        self._demo: Iterator[tuple[str, float]] | None = None

    def controls(self) -> list[Control]:
        return [
            Control("A-Z", texts.LETTERS),
            Control("Enter", texts.SUBMIT),
            Control("Backspace", texts.ERASE),
            Control(texts.SPACE, texts.SHUFFLE),
            Control("?", texts.HINT),
        ]

    def widgets(self) -> list[Widget]:
        say, match = self.host.say, self.match
        if self.naming_source:
            return [
                Button((270, 586, 170, 34), say(texts.USE), self._enter, primary=True),
                Button((452, 586, 130, 34), say(texts.CANCEL), self._name_source),
            ]
        own = self.options.source is not None
        settings: list[Widget] = [
            Button(
                (848, 592, 202, 36),
                say(texts.CLOCKS[not match.timed]),
                self._switch_clock,
                selected=match.timed,
            ),
            Button(
                (1062, 592, 202, 36),
                say(texts.LEVELS if own else texts.OWN_WORD),
                self._play_levels if own else self._name_source,
            ),
        ]
        if match.phase is not Phase.PLAYING:
            return [Button((336, 586, 180, 34), say(texts.CONTINUE), self._enter, primary=True), *settings]
        reached = match.stage.reached
        return [
            Button((76, 586, 130, 34), say(texts.SHUFFLE), self._shuffle),
            Button((218, 586, 130, 34), say(texts.ERASE), self._erase),
            Button((360, 586, 132, 34), say(texts.SUBMIT), self._submit, primary=True),
            Button((504, 586, 130, 34), say(texts.HINTS_LEFT, count=match.hints), self._hint),
            Button(
                (646, 586, 130, 34),
                say(texts.FINISH if reached else texts.GIVE_UP),
                match.end_level,
                selected=reached,
            ),
            *settings,
        ]

    def handle(self, event: pygame.Event) -> None:
        if self.host.autoplay:
            return
        if event.type == pygame.TEXTINPUT:
            for character in event.text:
                self._type(character)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._enter()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self._erase()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)

    def update(self, dt: float) -> None:
        before = ceil(self.match.seconds)
        if not self.naming_source:
            self.match.tick(dt)
        if ceil(self.match.seconds) < before <= HURRY:
            self.host.play(_TICK)
        if self.match.phase is not Phase.PLAYING and not self.naming_source:
            self._clear()
        self._verdict_age += dt
        self.view.update(dt)
        if self.tree:
            self.tree.update(dt)
        self._demonstrate(dt)

    def draw(self, canvas: Canvas) -> None:
        used = [] if self.naming_source else self.match.tiles_for(self.typed, self._clicked)
        self.view.draw_scene(canvas, used)
        if self.host.ai_view and self.tree:
            self.tree.draw(canvas, SKY, self.host)
        elif self.host.ai_view:
            draw_no_tree(canvas, SKY, self.host)
        if self.typed or self.verdict is None or self.verdict or self._verdict_age > 0.6:
            self.view.draw_spelling(
                canvas, self.typed, [tile is None for tile in used] or [False] * len(self.typed)
            )
        else:  # a refused word lingers while it shakes
            self.view.draw_spelling(canvas, self.verdict.guess, [True] * len(self.verdict.guess))
        self.view.draw_message(canvas, *self._message())
        self.view.draw_board(canvas)
        self.view.effects.draw(canvas)

    def language_changed(self) -> None:
        if self.options.dictionary or self.match.lexicon.language == self.host.language:
            return
        if self.match.found or self.options.source:
            self.host.toast(self.host.say(texts.SAME_DICTIONARY))
        else:
            self.host.restart()

    def _message(self) -> tuple[str, Colour]:
        say, game, reached = self.host.say, self.match.stage.round, self.match.stage.reached
        if self.naming_source:
            return say(texts.ASK_SOURCE), style.TEAL
        if self.match.phase is not Phase.PLAYING:
            return (say(texts.PASSED), style.GREEN) if reached else (say(texts.FAILED), style.PINK)
        if self.verdict is not None and self._verdict_age < (2 if self.verdict else 4):
            return self.verdict.describe(self.host.language), style.GOLD if self.verdict else style.RED
        if reached:
            return say(texts.REACHED), style.GREEN
        return say(texts.PROMPT, least=game.min_length, most=len(game.source) - 1), style.MUTED

    def _type(self, character: str) -> None:
        if self.match.phase is not Phase.PLAYING and not self.naming_source:
            return
        if character == " " and not self.naming_source:
            self._shuffle()
        elif character == "?" and not self.naming_source:
            self._hint()
        elif (character.isalpha() or character in self.match.tiles + "?") and len(self.typed) < MOST_LETTERS:
            self.typed += character.lower()[0]
            self.host.play(melody(_SCALE[len(self.typed) - 1], step=0.08, volume=0.25))
            if (tile := self.match.tiles_for(self.typed, self._clicked)[-1]) is not None:
                self.view.nudge(tile)

    def _click(self, point: Point) -> None:
        if self.naming_source or self.match.phase is not Phase.PLAYING:
            return
        used = self.match.tiles_for(self.typed, self._clicked)
        if (place := self.view.lantern_at(point)) is None:
            if (word := self.view.word_at(point)) in self.match.stage.missed:
                self._hint(word)
        elif place in used:  # a second click puts the letter back, with those after it
            self._erase(keep=used.index(place))
        elif self.match.tiles[place] != "?" and len(self.typed) < MOST_LETTERS:
            self._clicked[len(self.typed)] = place
            self._type(self.match.tiles[place])

    def _erase(self, keep: int = -1) -> None:
        self.typed = self.typed[:keep]
        self._clicked = {index: place for index, place in self._clicked.items() if index < len(self.typed)}
        self.host.play(sounds.CLICK)

    def _clear(self) -> None:
        self.typed, self._clicked = "", {}

    def _enter(self) -> None:
        if self.naming_source:
            source = own_round(self.typed, self.match.lexicon).source
            self.host.restart(replace(self.options, source=source))
        elif self.match.phase is Phase.REVIEW:
            self._go_on()
        elif self.typed:
            self._submit()
        elif self.match.stage.reached and self._verdict_age > 0.5:  # not on a key that bounced
            self.match.end_level()

    def _submit(self) -> None:
        reached = self.match.stage.reached
        if not self.typed or (verdict := self.match.guess(self.typed)) is None:
            return
        self.verdict, self._verdict_age = verdict, 0
        self.tree = GrowingTree(self.match.tiles, verdict.guess)
        self._clear()
        if verdict:
            self.view.celebrate(verdict.guess, verdict.score)
            tune = melody(*_SCALE[3 : 3 + verdict.depth], step=0.06)
            self.host.play(tune if reached == self.match.stage.reached else sounds.LEVEL)
        else:
            self.view.shake = 1
            self.host.play(sounds.WRONG)

    def _go_on(self) -> None:
        match = self.match
        match.go_on()
        if match.phase is Phase.PLAYING:
            self.tree = self.verdict = None
            self.view.begin_level()
            self.host.play(sounds.PICKUP)
        else:
            longest = max(match.found, key=len, default="-")
            values = {"words": len(match.found), "score": match.score, "longest": longest}
            won = match.phase is Phase.WON
            self.outcome = Outcome(won, texts.WON if won else texts.LOST, texts.RESULT, values, match.score)

    def _shuffle(self) -> None:
        self._clicked = {}
        self.view.reorder(self.match.shuffle())
        self.host.play(sounds.SLIDE)

    def _hint(self, word: str | None = None) -> None:
        if self.match.hint(word):
            self.host.play(sounds.PICKUP)
        else:
            self.host.toast(self.host.say(texts.NOTHING_TO_TELL if self.match.hints else texts.NO_HINT))

    def _switch_clock(self) -> None:
        self.match.timed = not self.match.timed
        self.options = replace(self.options, no_clock=not self.match.timed)
        if not self.match.found:  # nothing is lost, and the choice then holds for later games too
            self.host.restart(self.options)

    def _name_source(self) -> None:
        self.naming_source = not self.naming_source
        self._clear()

    def _play_levels(self) -> None:
        self.host.restart(replace(self.options, source=None))

    def _demonstrate(self, dt: float) -> None:
        if not self.host.autoplay:
            self._demo = None
            return
        if self._demo is None:
            self._demo, self.naming_source = demo.keystrokes(self.match, self.host.seed), False
            self._clear()
        self._demo_wait -= dt
        watching = self.host.ai_view and self.tree and not self.tree.grown
        if self._demo_wait <= 0 and not watching:
            key, self._demo_wait = next(self._demo, ("", 1))
            if key == demo.ENTER:
                self._enter()
            elif key:
                self._type(key)
