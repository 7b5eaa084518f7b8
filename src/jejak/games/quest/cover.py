"""The quest's picture in the menu."""

from jejak.games.quest.rules.foes import Blot
from jejak.games.quest.rules.letters import LETTERS
from jejak.games.quest.view import backdrop, child, ink, land, props
from jejak.games.quest.view.themes import THEMES, TILE
from jejak.games.window import Canvas, style


def paint(canvas: Canvas) -> None:
    backdrop.draw(canvas.moved((0, -14), 0.32), THEMES[0], 300, 1180, 0)
    scene, ground = canvas.moved((0, 0), 0.86), 166
    for column in range(10):
        land.paint_edge(
            scene.moved((column * TILE - land.RIM, ground - land.RIM)),
            THEMES[0],
            True,
            False,
            False,
            column % 4,
            0,
        )
    scene.stamp(scene.sprite(child.SIZE, child.paint, True, child.JUMPING), (76, ground - 24), "midbottom")
    scene.stamp(
        scene.sprite(ink.SIZE, ink.PAINTERS[Blot], 0, True, ink.INK),
        (200, ground + 3),
        "midbottom",
        flip=True,
    )
    scene.stamp(scene.sprite(props.BOX, props.paint_box, 0), (368, ground), "midbottom")
    for letter, at in zip(LETTERS, ((290, 62), (222, 50), (154, 58)), strict=False):
        scene.glow(at, 60, style.fade(style.GOLD, 0.7))
        scene.stamp(scene.sprite(props.LANTERN, props.paint_lantern, letter.glyph), at)
