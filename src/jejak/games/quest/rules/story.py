"""The whole game, run by the ten-state machine. This file only supplies its facts and its actions."""

from functools import cache
from typing import NamedTuple

from jejak.fsm import Machine
from jejak.games.quest.rules import levels
from jejak.games.quest.rules.hero import RUN, WALK, Input
from jejak.games.quest.rules.lessons import Lessons, Question
from jejak.games.quest.rules.levels import LEVELS
from jejak.games.quest.rules.world import MOST_HEALTH, Happening, World

ANSWER_POINTS, LONGEST_STREAK, LEVEL_POINTS = 100, 5, 500
HEALTH_FOR_A_LEVEL = 2
BOX_REACH = 1.7


class Verdict(NamedTuple):
    question: Question
    chosen: int

    @property
    def right(self) -> bool:
        return self.chosen == self.question.answer


@cache
def machine() -> Machine:
    return Machine.builtin("quest")


class Story:
    """`first_level` counts from 0. Give the `lessons` of an earlier try to keep its missed letters."""

    world: World

    def __init__(self, seed: int, first_level: int = 0, lessons: Lessons | None = None) -> None:
        self.seed, self.number, self.lessons = seed, first_level - 1, lessons or Lessons(seed)
        self.score = self.streak = 0
        self.question: Question | None = None
        self.verdict: Verdict | None = None
        self.studying = False
        self.won: bool | None = None
        self._health_to_start = MOST_HEALTH
        self._keys, self._dt, self._pace = Input(), 0.0, 0.0
        self.agent = machine().start(self, log=8)

    def update(self, dt: float, keys: Input) -> list[Happening]:
        self._keys, self._dt = keys, dt
        if keys.go_on:
            self.studying = False
        self.agent.update(dt)
        if keys.shoot and self.world.reloading <= 0:
            self.agent.send("shoot")
        if self.question and keys.answer is not None and 0 <= keys.answer < len(self.question.choices):
            self._mark(Verdict(self.question, keys.answer))
        happenings, self.world.happenings = self.world.happenings, []
        self.score += sum(each.points for each in happenings)
        return happenings

    def _mark(self, verdict: Verdict) -> None:
        self.question, self.verdict, self.studying = None, verdict, not verdict.right
        self.lessons.mark(right=verdict.right)
        if verdict.right:
            self.streak = min(self.streak + 1, LONGEST_STREAK)
            self.world.tell("right", self.world.goal, ANSWER_POINTS * self.streak)
        else:
            self.streak = 0
            self.world.health -= 1
            self.world.tell("wrong", self.world.goal)
        self.agent.send("right_answer" if verdict.right else "wrong_answer")

    # The facts that the machine reads.

    @property
    def health(self) -> int:
        return self.world.health

    @property
    def moving(self) -> bool:
        return self._keys.direction != 0

    @property
    def running(self) -> bool:
        return self.moving and self._keys.run

    @property
    def enemy(self) -> bool:
        return self.world.level.escape or any(foe.hunting for foe in self.world.awake)

    @property
    def at_box(self) -> bool:
        hero, (x, y) = self.world.hero, self.world.goal
        return not self.world.level.escape and hero.y == y and abs(hero.x - x) < BOX_REACH

    @property
    def escaped(self) -> bool:
        hero = self.world.hero
        return self.world.level.escape and hero.floor is not None and hero.x > self.world.goal[0] + 1

    @property
    def locks(self) -> int:
        return len(self.lessons.waiting)

    @property
    def last_level(self) -> bool:
        return self.number == len(LEVELS) - 1

    # The actions that the machine calls. The world moves only in a state that moves the hero.

    def start_level(self) -> None:
        self.number += 1
        level = LEVELS[self.number]
        self.letters = self.lessons.begin(level)
        self.world = World(level, levels.build(level, self.seed), self.letters, self._health_to_start)
        self.all_locks, self.verdict = self.locks, None

    def stand(self) -> None:
        self._move(0)

    def walk(self) -> None:
        self._move(WALK)

    def run(self) -> None:
        self._move(RUN)

    def shoot(self) -> None:
        self.world.shoot()

    def recoil(self) -> None:
        """Shooting slows a run, but does not spoil a jump."""
        self._move(WALK if self.world.hero.floor else max(WALK, self._pace))

    def touch_box(self) -> None:
        self.world.hero.vx = 0
        self.world.shots.clear()
        if not self.verdict:
            self.world.tell("box", self.world.goal)

    def ask_question(self) -> None:
        self.question, self.verdict = self.lessons.ask(self.world.level), None

    def clear_level(self) -> None:
        self._health_to_start = min(MOST_HEALTH, self.health + HEALTH_FOR_A_LEVEL)
        self.world.tell("cleared", self.world.goal, LEVEL_POINTS * (self.number + 1))

    def game_over(self) -> None:
        self.won = self.health > 0

    def _move(self, pace: float) -> None:
        self._pace = pace
        self.world.step(self._keys, pace, self._dt)
