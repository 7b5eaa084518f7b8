"""The picture in the menu."""

from jejak.games.window import Canvas
from jejak.games.words import art


def paint(canvas: Canvas) -> None:
    art.paint_lake(canvas, 376, 168)
    for x, y, size in ((40, 30, 12), (96, 18, 8), (160, 34, 10), (226, 16, 7), (348, 22, 9)):
        art.draw_sky_lantern(canvas, (x, y), size)
    canvas.line([(0, 60), (110, 72), (188, 75), (266, 72), (376, 60)], (120, 92, 96), 1.5)
    for place, letter in enumerate("KATA"):
        x, y = 83 + 70 * place, 69 if place in (0, 3) else 74
        canvas.glow((x, y + 38), 54, (255, 160, 70, 80))
        art.paint_lantern(canvas.moved((x - 30, y), 0.8), letter, art.PAPERS[place], True)
