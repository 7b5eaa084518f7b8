"""Everything that moves, kept in step with the world's rules."""

import math
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from jejak.games.maze.rules.level import STONE, WATER, Supply, Tile, turn_between
from jejak.games.maze.rules.runner import RUN_SPEED, TICK
from jejak.games.maze.rules.sentry import Sentry
from jejak.games.maze.rules.shots import Bolt, Point
from jejak.games.maze.rules.world import Event, World
from jejak.games.maze.view import props
from jejak.games.maze.view.figures import BASALT, ENERGY, Explorer, SentryFigure, shadow
from jejak.games.maze.view.film import Node
from jejak.games.maze.view.lighting import studio
from jejak.games.maze.view.mesh import ball, flare, halo
from jejak.games.maze.view.space import STEP, TILE, Colour, Vector, degrees, place
from jejak.games.maze.view.sparks import Sparks
from jejak.games.window import approach

Thing = TypeVar("Thing")

CHEST = 1.25
NEAR = 14  # tiles; what is farther off is neither posed nor drawn
FIRE = (1.0, 0.35, 0.12)
MOODS: dict[str, Colour] = {
    "patrol": (0.35, 1.0, 0.55),
    "search": (1.0, 0.9, 0.2),
    "chase": (1.0, 0.5, 0.1),
    "attack": (1.0, 0.2, 0.15),
    "fire": (1.0, 0.2, 0.15),
    "retreat": (0.45, 0.6, 1.0),
}
SUPPLY_GLOW = {Supply.GEM: (0.7, 0.25, 0.7), Supply.AMMO: (0.7, 0.5, 0.1), Supply.HEALTH: (0.15, 0.7, 0.25)}


def mood_ink(sentry: Sentry) -> tuple[int, ...]:
    """The colour of a sentry's eye, for drawing in 2D."""
    return tuple(round(255 * channel) for channel in MOODS[sentry.agent.state])


class Cast:
    """The rules move in ticks. `lag` is how many seconds before the last tick a frame shows."""

    def __init__(self, parent: Node, world: World) -> None:
        self._world = world
        self._root = parent.attach_new_node("cast")
        self.explorer = Explorer(self._root)
        self._shadow = shadow(self._root, 0.42)
        self._sparks = Sparks(self._root)
        self._sentries = {sentry: SentryFigure(self._root) for sentry in world.sentries}
        self._bolts: dict[Bolt, Node] = {}
        self._supplies: dict[Tile, Node] = {}
        self._before = self._now = self._snapshot()
        self._since_shot, self._twist, self._fallen = math.inf, 0.0, 0.0
        self.feet: Vector = self._now[:3]

    def take_tick(self) -> None:
        self._before, self._now = self._now, self._snapshot()
        for event in self._world.events:
            self._show(event)

    def update(self, heading: float, aiming: bool, lag: float, clock: float, seconds: float) -> None:
        self._pose_explorer(heading, aiming, lag, seconds)
        self._pose_sentries(lag, clock, seconds)
        _keep_in_step(self._bolts, self._world.bolts, self._make_bolt)
        for bolt, node in self._bolts.items():
            node.set_pos(self.above((bolt.x - bolt.vx * lag, bolt.y - bolt.vy * lag), CHEST))
        _keep_in_step(self._supplies, self._world.supplies, self._make_supply)
        for tile, node in self._supplies.items():
            if self._show_if_near(node, tile):
                node.get_child(0).set_pos_hpr(0, 0, 0.9 + 0.1 * math.sin(clock * 3), clock * 90, 0, 0)
        self._sparks.update(seconds)

    def above(self, at: Point, metres: float) -> Vector:
        """A point over the floor; inside a wall, over the player's floor."""
        world = self._world
        return place(at, world.level.floor.get((round(at[0]), round(at[1])), world.runner.ground), metres)

    def head_of(self, sentry: Sentry) -> Vector:
        x, y, z = self._sentries[sentry].node.get_pos()
        return x, y, z + 2.5

    def _show_if_near(self, node: Node, tile: Tile) -> bool:
        near = math.dist(tile, self._world.runner.tile) < NEAR
        (node.show if near else node.hide)()
        return near

    def _snapshot(self) -> tuple[float, float, float, float]:
        runner = self._world.runner
        return *place(runner.position, runner.z), runner.strides

    def _pose_explorer(self, heading: float, aiming: bool, lag: float, seconds: float) -> None:
        world, runner, explorer = self._world, self._world.runner, self.explorer
        x, y, z, strides = (
            now + (before - now) * lag / TICK for before, now in zip(self._before, self._now, strict=True)
        )
        self.feet = x, y, z
        self._since_shot += seconds
        pace = min(1, math.dist(self._before[:2], self._now[:2]) / (RUN_SPEED * TICK * TILE))
        twist = turn_between(heading, math.atan2(runner.vy, runner.vx)) if pace > 0.05 else 0
        if abs(twist) > 1.8:  # walking backwards
            twist, strides = turn_between(math.pi, twist), -strides
        self._twist = approach(self._twist, -0.6 * math.degrees(twist), seconds, 10)
        self._fallen = approach(self._fallen, world.health <= 0, seconds, 6)
        recoil = max(0, 1 - self._since_shot / 0.15)
        explorer.pose(
            strides,
            pace,
            runner.airborne and not world.over,
            aiming or self._since_shot < 0.8,
            recoil,
            seconds,
        )
        explorer.twist(self._twist)
        explorer.slump(self._fallen)
        explorer.node.set_pos_hpr(x, y, z, degrees(heading), 0, 0)
        self._shadow.set_pos(x, y, runner.ground * STEP)

    def _pose_sentries(self, lag: float, clock: float, seconds: float) -> None:
        time, floor = self._world.time - lag, self._world.level.floor
        for sentry, figure in list(self._sentries.items()):
            node, state = figure.node, sentry.agent.state
            if sentry.agent.finished:
                self._sentries.pop(sentry).node.remove_node()
                continue
            if not self._show_if_near(node, sentry.tile):
                continue
            low, high = floor[sentry.came_from], floor[sentry.tile]
            node.set_pos(place(sentry.position(time), low + (high - low) * sentry.progress(time)))
            turn = (degrees(sentry.heading) - node.get_h() + 180) % 360 - 180
            node.set_h(node.get_h() + approach(0, turn, seconds, 9))
            figure.pose(MOODS[state], state == "attack", sentry.health, clock + sentry.post[0], seconds)

    def _make_bolt(self, _: Bolt) -> Node:
        node = ball(0.13, (1, 0.9, 0.6)).attach(self._root)
        flare(node, 0.7, FIRE)
        return node

    def _make_supply(self, tile: Tile) -> Node:
        kind, node = self._world.supplies[tile], self._root.attach_new_node("supply")
        props.supply(kind).lit(studio).attach(node)
        halo(node, 1.1, SUPPLY_GLOW[kind]).set_z(0.05)
        node.set_pos(self.above(tile, 0))
        return node

    def _show(self, event: Event) -> None:
        sparks, at = self._sparks, self.above(event.at, CHEST)
        ground = self._world.level.resistance[self._world.runner.tile]
        match event.kind:
            case "shot":
                self._since_shot = 0
                sparks.streak(self.explorer.muzzle_position(self._root), at, ENERGY)
                sparks.flash(at, ENERGY, 0.45)
                sparks.burst(at, ENERGY, 6)
            case "hit":
                sparks.burst(at, BASALT, 6, size=0.14)
            case "destroyed":
                sparks.flash(at, (1, 0.7, 0.3), 3)
                sparks.burst(at, BASALT, 14, 3.5, 0.3)
                sparks.burst(at, props.GOLD, 14, 5, 0.12)
            case "spark" | "hurt":
                sparks.flash(at, FIRE, 1.2)
                sparks.burst(at, FIRE, 8)
            case "ammo" | "health" | "gem":
                sparks.flash(at, SUPPLY_GLOW[Supply(event.kind)], 2)
                sparks.burst(at, (1, 1, 0.8), 10, 2)
            case "step" if ground != STONE:
                splash = (0.8, 0.95, 1.0) if ground == WATER else (0.4, 0.26, 0.14)
                sparks.burst(self.above(event.at, 0), splash, 7, 1.6)


def _keep_in_step(nodes: dict[Thing, Any], things: Iterable[Thing], make: Callable[[Thing], Node]) -> None:
    present = set(things)
    for thing in nodes.keys() - present:
        nodes.pop(thing).remove_node()
    nodes |= {thing: make(thing) for thing in present - nodes.keys()}
