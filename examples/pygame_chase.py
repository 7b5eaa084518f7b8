"""Jejak in your own pygame loop: a crowd follows the pointer, and a click builds or removes a wall."""

import pygame

import jejak
from jejak import Grid

TILE = 24
STEPS_A_SECOND = 6

jejak.warm_up()  # compile now, so that no frame has to
grid = Grid.maze(35, 25, seed=1, loops=1)
goal = grid.places["goal"]
crowd = before = [(x, 1) for x in range(1, 34, 2)]
progress = 0.0

pygame.init()
screen = pygame.display.set_mode((grid.width * TILE, grid.height * TILE))
clock = pygame.Clock()


def centre(tile):
    return (pygame.Vector2(*tile) + pygame.Vector2(0.5)) * TILE


while not pygame.event.peek(pygame.QUIT):
    for event in pygame.event.get(exclude=pygame.QUIT):
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            tile = event.pos[0] // TILE, event.pos[1] // TILE
            if tile not in grid:
                continue
            if event.type == pygame.MOUSEBUTTONDOWN and tile not in crowd:
                grid.set_cost(tile, 0 if grid.is_open(tile) else 1)  # the next query knows
            if grid.is_open(tile):
                goal = tile

    progress += clock.tick(60) / 1000 * STEPS_A_SECOND
    if progress >= 1:
        # One search serves the whole crowd, and no two of them share a tile.
        steps = grid.field(goal).crowd_step(crowd)
        before, crowd, progress = crowd, [(x, y) for x, y in steps.tolist()], progress % 1

    screen.fill("#12152a")
    for y, x in zip(*(~grid.walkable).nonzero(), strict=True):
        screen.fill("#3e4774", (x * TILE, y * TILE, TILE, TILE))
    route = grid.path(crowd[0], goal)  # empty if there is no way
    if len(route) > 1:
        pygame.draw.lines(screen, "#ffc954", False, [centre(tile) for tile in route], 3)
    for old, new in zip(before, crowd, strict=True):
        pygame.draw.aacircle(screen, "#42d6c8", centre(old).lerp(centre(new), progress), TILE / 3)
    pygame.display.flip()

pygame.quit()
