"""The colours and the plants of each level."""

from typing import NamedTuple

from jejak.games.window import Colour

TILE = 48  # stage units


class Theme(NamedTuple):
    sky: Colour
    horizon: Colour
    sun: Colour
    sun_at: tuple[float, float]
    mountains: Colour
    hills: Colour
    grass: Colour
    soil: Colour
    water: Colour
    scenery: tuple[str, ...]
    night: bool = False
    sea: bool = False


# fmt: off
THEMES = (
    Theme((96, 178, 236), (222, 242, 236), (255, 248, 214), (980, 150), (122, 160, 196), (112, 182, 118),
          (126, 204, 84), (134, 92, 62), (70, 160, 214), ("palm", "house", "tree", "palm")),
    Theme((112, 190, 178), (232, 244, 200), (255, 255, 226), (330, 140), (128, 176, 160), (78, 150, 108),
          (104, 186, 92), (108, 82, 60), (58, 158, 164), ("bamboo", "bamboo", "tree", "bamboo")),
    Theme((116, 92, 170), (255, 182, 122), (255, 232, 170), (1000, 300), (170, 112, 140), (124, 104, 118),
          (170, 178, 82), (118, 76, 66), (108, 124, 196), ("palm", "tree", "palm", "house")),
    Theme((58, 156, 232), (206, 240, 250), (255, 252, 226), (420, 130), (128, 180, 214), (48, 170, 204),
          (248, 226, 160), (192, 150, 102), (36, 172, 208), ("palm", "boat", "palm", "palm"), sea=True),
    Theme((92, 70, 134), (250, 150, 110), (255, 214, 150), (300, 290), (132, 80, 112), (112, 78, 100),
          (178, 150, 96), (88, 68, 76), (92, 110, 176), ("pine", "pine", "tree")),
    Theme((62, 78, 112), (164, 186, 190), (206, 218, 220), (900, 140), (98, 118, 142), (72, 114, 112),
          (92, 160, 112), (86, 74, 72), (72, 124, 164), ("bamboo", "pine", "tree")),
    Theme((20, 26, 72), (92, 96, 160), (246, 244, 222), (960, 160), (58, 64, 124), (52, 78, 118),
          (78, 156, 136), (70, 60, 86), (62, 100, 184), ("house", "palm", "house", "tree"), night=True),
    Theme((52, 58, 130), (255, 196, 160), (255, 240, 196), (1010, 310), (146, 120, 168), (116, 108, 156),
          (168, 196, 170), (96, 88, 116), (110, 134, 208), ("pine",), night=True),
)
# fmt: on
