import pygame
import pytest

from jejak.games.window import Canvas, Diagram, fonts, shapes, style

RED, BLACK = (255, 0, 0), (0, 0, 0)


@pytest.fixture
def canvas():
    fonts.start()
    return Canvas(pygame.Surface((800, 600), 0, 32), 2, (10, 20))


def test_units_scale_and_a_clip_holds(canvas):
    with canvas.clip((0, 0, 30, 100)):
        canvas.rect((-20, 5, 100, 10), RED)
    assert pygame.mask.from_threshold(canvas.surface, RED, (1, 1, 1)).get_bounding_rects() == [
        (10, 30, 60, 20)
    ]


@pytest.mark.parametrize("size", [(1, 1), (3, 40), (21, 21), (22, 90), (200, 23)])
def test_a_rounded_rectangle_is_whole_at_any_size(size):
    shape = shapes.rounded(size, min(10, min(size) // 2), RED, None, 1)
    assert shape.size == size
    middle_row = [shape.get_at((x, size[1] // 2)) for x in range(size[0])]
    assert all(pixel.r > 245 and pixel.a > 200 for pixel in middle_row)


def test_a_sprites_edge_keeps_its_colour(canvas):
    sprite = canvas.sprite((20, 20), Canvas.polygon, ((0, 0), (20, 7), (3, 20)), RED)
    edge = [pixel for x in range(40) for y in range(40) if 40 < (pixel := sprite.get_at((x, y))).a < 200]
    assert edge
    assert min(pixel.r for pixel in edge) > 240


def test_text_shrinks_to_fit_and_wraps(canvas):
    words = "the quick brown fox → ∞ jumps over the lazy dog"
    assert canvas.text(words, (0, 0), 20, fit=150).width == pytest.approx(150, rel=0.15)
    lines = canvas.wrap(words, 100)
    assert " ".join(lines) == words
    assert max(map(canvas.text_width, lines)) <= 100


def test_arabic_letters_join(canvas):
    assert canvas.text_width("ببب", 40, "arabic") < 2 * canvas.text_width("ب", 40, "arabic")


def test_a_diagram_lights_only_the_current_state(canvas):
    diagram = Diagram({"a": (0, 0.5), "b": (1, 0.5)}, [("a", "b", "after 1 s"), ("b", "a", "on go")])
    diagram.draw(canvas, (0, 0, 380, 100), "b")
    lit = pygame.mask.from_threshold(canvas.surface, style.GOLD, (1, 1, 1))
    assert lit.count() > 5000
    assert canvas.unit(lit.centroid()) == pytest.approx((328, 50), abs=3)
