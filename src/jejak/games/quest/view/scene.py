"""The level as the camera sees it."""

from math import sin

from jejak.games.quest.rules.hero import WALK
from jejak.games.quest.rules.story import Story
from jejak.games.quest.rules.world import RELOAD, World
from jejak.games.quest.view import backdrop, child, ink, land, props
from jejak.games.quest.view.themes import THEMES, TILE
from jejak.games.window import Canvas, Effects, approach, ease, style

WATER = (130, 214, 255)
VERDICT_SECONDS = 0.8  # the last right answer stays up this long before the box opens
SHAKE_SECONDS = 0.25


class Scene:
    def __init__(self, story: Story, *, girl: bool) -> None:
        self.story, self.girl = story, girl
        self.effects = Effects()
        self.time = self.shaking = 0.0
        self._world, self._focus = story.world, self._wanted_focus()

    def _wanted_focus(self) -> float:
        """The middle of the view lies ahead of the hero. In an escape it stays close, to show the flood."""
        world = self.story.world
        if self.story.at_box:
            return world.goal[0] * TILE
        return (
            world.hero.x + (1 if world.level.escape else 1.2 + world.hero.facing + world.hero.vx / 4)
        ) * TILE

    def update(self, dt: float) -> None:
        if self._world is not self.story.world:
            self._world, self._focus, self.effects = self.story.world, self._wanted_focus(), Effects()
        self.time += dt
        self.shaking = max(0, self.shaking - dt)
        self._focus = approach(self._focus, self._wanted_focus(), dt, 6 if self._world.level.escape else 3.5)
        self.effects.update(dt)

    def camera(self, canvas: Canvas, width: float) -> float:
        """The left edge of the view. It is on a whole pixel, so that the tiles move as one."""
        left = max(0, min(self._focus - width / 2, self._world.terrain.width * TILE - width))
        return round((left + 24 * self.shaking * sin(self.time * 70)) * canvas.scale) / canvas.scale

    def draw(self, canvas: Canvas, width: float) -> None:
        world, theme, left = self.story.world, THEMES[self.story.number], self.camera(canvas, width)
        backdrop.draw(canvas, theme, left, width, self.time)
        level = canvas.moved((-left, 0))
        self._draw_goal(level, world)
        land.draw(level, world, theme, left, left + width, self.time)
        self._draw_prizes(level, world, left - TILE, left + width + TILE)
        for foe in world.awake:
            ink.draw_foe(level, foe)
        self._draw_hero(level, world)
        for shot in world.shots:
            for back in (2, 1, 0):
                at = (shot.x - shot.vx * back / 90) * TILE, (shot.y - shot.vy * back / 90) * TILE
                fill, edge = (ink.INK, ink.EDGE) if shot.ink else (WATER, style.WHITE)
                level.circle(at, (10 if shot.ink else 7) - 2 * back, fill, edge, 1.5)
        if world.level.escape:
            ink.draw_flood(level, world.flood * TILE, left, self.time)
        self.effects.draw(level)
        self._draw_lanterns(level, world)

    def _draw_goal(self, canvas: Canvas, world: World) -> None:
        x, y = world.goal[0] * TILE, world.goal[1] * TILE
        if world.level.escape:
            canvas.stamp(canvas.sprite(props.GATE, props.paint_gate), (x, y), "midbottom")
            return
        agent = self.story.agent
        opened = agent.clock - VERDICT_SECONDS if agent.state == "NextLevel" else 9 * bool(self.story.won)
        canvas.glow((x, y - 44), 110, style.fade(style.GOLD, 0.6))
        canvas.stamp(
            canvas.sprite(props.BOX, props.paint_box, round(ease(opened * 3), 1)), (x, y), "midbottom"
        )
        for place, letter in enumerate(self.story.letters):
            if risen := ease((opened - 0.2 - place * 0.07) * 1.6):
                across = (3 - place) * 74
                at = (
                    x + across * risen,
                    y - 60 - (170 - across**2 / 900) * risen + 4 * sin(self.time * 3 + place),
                )
                canvas.stamp(canvas.sprite(props.LANTERN, props.paint_lantern, letter.glyph), at, zoom=risen)

    def _draw_prizes(self, canvas: Canvas, world: World, left: float, right: float) -> None:
        def in_view(places: list[tuple[float, float]], lift: float) -> list[tuple[float, float]]:
            seen = ((x * TILE, y * TILE) for x, y in places if left < x * TILE < right)
            return [(x, y - lift + 3 * sin(self.time * 3 + x / 90)) for x, y in seen]

        for (x, y), mark in world.terrain.marks.items():
            if mark.isdigit():
                canvas.stamp(
                    canvas.sprite(props.SIGN, props.paint_sign),
                    ((x + 0.5) * TILE, (y + 1) * TILE),
                    "midbottom",
                )
        star = canvas.sprite(props.SMALL, props.paint_star, int(self.time * 10) % props.SPINS)
        canvas.stamp_each(star, in_view(world.stars, 24))
        canvas.stamp_each(canvas.sprite(props.SMALL, props.paint_heart, True), in_view(world.hearts, 26))

    def _draw_lanterns(self, canvas: Canvas, world: World) -> None:
        """They come last, so that neither ink nor a foot ever covers a letter."""
        for (x, y), letter in world.lanterns.items():
            at = x * TILE, y * TILE - 62 + 3 * sin(self.time * 3 + x)
            canvas.glow(at, 80, style.fade(style.GOLD, 0.7))
            canvas.stamp(canvas.sprite(props.LANTERN, props.paint_lantern, letter.glyph), at)

    def _draw_hero(self, canvas: Canvas, world: World) -> None:
        hero, state = world.hero, self.story.agent.state
        if state in ("NextLevel", "GameOver"):
            pose = child.CHEERING if world.health > 0 else child.BEATEN
        elif not hero.floor:
            pose = child.JUMPING if hero.vy < 0 else child.FALLING
        elif abs(hero.vx) > 0.3:
            pose = child.striding(int(hero.stride * 5) % child.FRAMES, fast=abs(hero.vx) > WALK + 0.5)
        else:
            pose = child.standing(int(self.time * 2) % 2)
        if state in ("Menembak", "Musuh") or (state == "Diam" and world.reloading > RELOAD / 4):
            pose = child.aiming(pose)
        hop = 14 * abs(sin(self.time * 7)) if pose is child.CHEERING else 0
        blinking = world.safe_for > 0 and state not in ("Kotak", "Soal", "NextLevel", "GameOver")
        canvas.stamp(
            canvas.sprite(child.SIZE, child.paint, self.girl, pose),
            (hero.x * TILE, hero.y * TILE + 2 - hop),
            "midbottom",
            flip=hero.facing < 0,
            opacity=0.65 + 0.3 * sin(self.time * 16) if blinking else 1,
        )
