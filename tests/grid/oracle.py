"""The movement conventions, written down directly. It shares no code with the move mask."""

import random
from dataclasses import dataclass, field, replace
from heapq import heappop, heappush
from itertools import pairwise, product
from math import inf, sqrt

import pytest

from jejak import Grid

SIDES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
CORNERS = [(1, -1), (1, 1), (-1, 1), (-1, -1)]
PALETTES = [
    [1], [1], [1], [3], [0.1], [1, 2, 3, 9], [0.1, 1, 2.5], [1, 1, 1, 1, 500], [1e-9, 1, 1e9],
    [2**31 - 1, 2**31, 1], [1 + step / 1e4 for step in range(50)],
]  # fmt: skip


@dataclass
class World:
    width: int
    height: int
    cost: dict
    level: dict
    palette: list
    jump: int = 1
    diagonal: bool = False
    cut_corners: object = False
    size: int = 1
    wrap: object = False
    fences: set = field(default_factory=set)
    one_way: set = field(default_factory=set)
    portals: dict = field(default_factory=dict)

    @property
    def tiles(self):
        return list(self.cost)

    def shift(self, tile, step):
        x, y = tile[0] + step[0], tile[1] + step[1]
        return (
            x % self.width if self.wrap in (True, "x") else x,
            y % self.height if self.wrap in (True, "y") else y,
        )

    def under(self, tile):
        return [self.shift(tile, step) for step in product(range(self.size), repeat=2)]

    def barred(self, a, b):
        return (
            a not in self.cost
            or b not in self.cost
            or {(a, b), (b, a)} & self.fences
            or (b, a) in self.one_way
        )

    def price(self, tile):
        if self.size > min(self.width, self.height):
            return inf
        for i, j in product(range(self.size - 1), range(self.size)):
            for first, second in ((i, j), (i + 1, j)), ((j, i), (j, i + 1)):
                a, b = self.shift(tile, first), self.shift(tile, second)
                if self.barred(a, b) and self.barred(b, a):
                    return inf
        return max(self.cost.get(each) or inf for each in self.under(tile))

    def fits(self, a, b):
        if inf in (self.price(a), self.price(b)):
            return False
        here, there = (max(self.level[each] for each in self.under(tile)) for tile in (a, b))
        return abs(here - there) <= self.jump

    def unbarred(self, tile, step):
        return not any(self.barred(each, self.shift(each, step)) for each in self.under(tile))

    def straight(self, tile, step):
        return self.fits(tile, self.shift(tile, step)) and self.unbarred(tile, step)

    def moves(self, tile):
        if self.price(tile) == inf:
            return []
        found = [(self.shift(tile, step), 1) for step in SIDES if self.straight(tile, step)]
        leg = self.unbarred if self.cut_corners == "always" else self.straight
        for dx, dy in CORNERS if self.diagonal else []:
            orders = ((dx, 0), (0, dy)), ((0, dy), (dx, 0))
            ways = sum(leg(tile, first) and leg(self.shift(tile, first), second) for first, second in orders)
            if ways >= (1 if self.cut_corners else 2) and self.fits(tile, self.shift(tile, (dx, dy))):
                found.append((self.shift(tile, (dx, dy)), sqrt(2)))
        moves = [(other, self.price(other) * length) for other, length in found]
        for (a, b), cost in self.portals.items():
            if a == tile and self.price(b) < inf:
                moves.append((b, self.price(b) if cost is None else cost))
        return moves

    def network(self, avoid=(), start=None):
        """Every move, by its start, but those that touch an avoided tile."""
        shunned = set(avoid) - set(self.under(start) if start else ())
        return {
            tile: [move for move in self.moves(tile) if not shunned.intersection(self.under(move[0]))]
            for tile in self.cost
        }

    def apart(self, a, b):
        across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
        across = min(across, self.width - across) if self.wrap in (True, "x") else across
        down = min(down, self.height - down) if self.wrap in (True, "y") else down
        return max(across, down) if self.diagonal else across + down

    def grid(self):
        def rows(layer):
            return [[layer[x, y] for x in range(self.width)] for y in range(self.height)]

        return Grid(
            cost=rows(self.cost),
            height=rows(self.level),
            fences=self.fences,
            one_way=self.one_way,
            portals=[(a, b, cost, False) for (a, b), cost in self.portals.items()],
            **{rule: getattr(self, rule) for rule in ("jump", "diagonal", "cut_corners", "size", "wrap")},
        )

    def for_unit(self, **rules):
        return replace(self, **rules)

    def edit(self, dice, grid=None, kind=None):
        """Make one random edit, to the grid too if there is one."""
        a, b = dice.choice(self.tiles), dice.choice(self.tiles)
        side = self.shift(a, dice.choice(SIDES))
        kind = kind or dice.choice(["cost"] * 6 + ["region", "level", "fence", "one_way", "portal"])
        cost = dice.choice([0, 0, *dice.choices(self.palette, k=3), dice.choice([0, 0, 0.5, 7])])
        call = None
        if kind == "cost":
            self.cost[a], call = cost, ("set_cost", a, cost)
        elif kind == "region":
            across, down = dice.randint(1, self.width - a[0]), dice.randint(1, min(3, self.height - a[1]))
            self.cost.update({(a[0] + i, a[1] + j): cost for i in range(across) for j in range(down)})
            call = "set_cost", (*a, across, down), cost
        elif kind == "level":
            self.level[a] = dice.randrange(4)
            call = "set_height", a, self.level[a]
        elif kind == "portal" and self.portals and grid and dice.random() < 0.5:
            a, b = dice.choice(list(self.portals))
            self.portals.pop((b, a), None)
            self.portals.pop((a, b), None)
            call = "remove_portal", a, b
        elif kind == "portal":
            cost, two_way = dice.choice([None, 0, 0.25, 4]), dice.random() < 0.5
            self.portals.update(dict.fromkeys([(a, b), (b, a)][: 1 + two_way], cost))
            call = "add_portal", a, b, cost, two_way
        elif side in self.cost and side != a:
            pairs = self.fences if kind == "fence" else self.one_way
            if pairs and grid and dice.random() < 0.4:
                pairs.remove(pair := dice.choice(sorted(pairs)))
                call = f"remove_{kind}", *pair
            elif kind == "one_way" or (side, a) not in pairs:
                pairs.add((a, side))
                call = f"add_{kind}", a, side
        if grid and call:
            getattr(grid, call[0])(*call[1:])


def random_world(seed, longest=11):
    dice = random.Random(seed)
    width, height = dice.randint(1, longest), dice.randint(1, longest)
    tiles = list(product(range(width), range(height)))
    palette, walls, hills = dice.choice(PALETTES), dice.choice([0, 0.1, 0.2, 0.35]), dice.choice([0, 0, 0.3])
    world = World(
        width,
        height,
        cost={tile: 0 if dice.random() < walls else dice.choice(palette) for tile in tiles},
        level={tile: dice.randrange(4) * (dice.random() < hills) for tile in tiles},
        palette=palette,
        jump=dice.choice([0, 1, 1, 2]),
        diagonal=dice.random() < 0.5,
        cut_corners=dice.choice([False] * 5 + [True, "always"]),
        size=dice.choice([1] * 6 + [2, 2, 3]),
        wrap=dice.choice([False] * 9 + [True, "x", "y"]),
    )
    for kind, count in ("fence", len(tiles) // 5), ("one_way", len(tiles) // 4), ("portal", 3):
        for _ in range(count * (dice.random() < 0.25)):
            world.edit(dice, kind=kind)
    return world, dice


def costs_from(network, sources):
    costs, frontier = {}, [(0, source) for source in sorted(sources)]
    while frontier:
        cost, tile = heappop(frontier)
        if tile not in costs:
            costs[tile] = cost
            for other, price in network[tile]:
                heappush(frontier, (cost + price, other))
    return costs


def turned_round(network):
    backwards = {tile: [] for tile in network}
    for tile, moves in network.items():
        for other, price in moves:
            backwards[other].append((tile, price))
    return backwards


def close_to(cost):
    return pytest.approx(cost, rel=1e-12, abs=0)


def assert_walkable(network, route, start):
    """Each step is legal, and the steps add up to the cost."""
    assert route[0] == start
    steps = [min((price for to, price in network[a] if to == b), default=inf) for a, b in pairwise(route)]
    assert sum(steps) == close_to(route.cost)
    assert route.cost < inf
