"""The chase's picture in the menu."""

from jejak.games.chase import art
from jejak.games.window import Canvas, style

ROWS = ("#.###.##.#", "#........#", "..##.###..", "#.#......#", "#.#.###.##")


def paint(canvas: Canvas) -> None:
    canvas.rect((0, 0, 376, 168), art.STONES[0].floor)
    scene = canvas.moved((-12, -16), 1.25)
    art.paint_maze(scene, ROWS, 0)

    def centre(x: float, y: float) -> tuple[float, float]:
        return (x + 0.5) * art.TILE, (y + 0.5) * art.TILE

    for tile in ((7, 1), (8, 1), (8, 2), (9, 2), (8, 3), (7, 3), (1, 3), (1, 2), (0, 2), (8, 0), (7, 4)):
        scene.stamp(scene.sprite((16, 16), art.paint_spark, 0), centre(*tile))
    scene.glow(centre(5.6, 1), 70, style.fade(art.LIGHT, 0.45))
    scene.stamp(scene.sprite(art.FIGURE, art.paint_firefly, 1), centre(5.8, 1))
    scene.glow(centre(6, 3), 30, style.fade(style.ORANGE, 0.6))
    scene.stamp(scene.sprite(art.FIGURE, art.paint_lantern), centre(6, 3))
    for place, spot in enumerate(((3.4, 1), (1.5, 1), (4, 2.7))):
        scene.glow(centre(*spot), 34, style.fade(art.GHOST_COLOURS[place], 0.4))
        scene.stamp(
            scene.sprite(art.FIGURE, art.paint_ghost, place, place * 3, (1, 0), "fierce"), centre(*spot)
        )
