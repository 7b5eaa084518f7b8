"""Grid calls with options, and the work around a route, so that no slow corner goes unseen."""

from functools import partial
from itertools import product

import numpy as np

from benchmarks import grid_peers as peers
from benchmarks.grid_inputs import moving_ai, open_tiles, random_trips, scenarios, small_maze
from benchmarks.harness import Case, Job, race
from benchmarks.rows.grid import against, routing
from jejak import Grid


def maps(seed):
    """A name, costs and trips."""
    maze = small_maze(seed)
    yield "28x31", maze, random_trips(maze, seed, 300)
    for path in moving_ai("Berlin_0_256"), moving_ai("brc202d"):
        yield path.stem, open_tiles(path), scenarios(path, seed, 30)[0]


def rules(seed):
    """No grid package has these rules, so the peer gets a graph of the legal moves, built beforehand."""
    dice = np.random.default_rng(seed)
    for name, cost, trips in list(maps(seed))[1:]:
        terraces = np.kron(dice.choice(3, (70, 70), p=[0.1, 0.8, 0.1]), np.ones((8, 8)))
        options = {
            "heights": {"height": terraces[: cost.shape[0], : cost.shape[1]]},
            "portals": {"portals": random_trips(cost, seed + 1, 4)},
            "size 2": {"size": 2},
            "wrap": {"wrap": True},
        }
        for rule, keywords in options.items():
            grid = Grid(cost=cost, **keywords)
            possible = [trip for trip in trips if grid.path(*trip).cost > 1 and grid.path(*trip)]
            yield against(f"{rule}, {name}", grid, possible, [peers.networkit_moves(grid)], rounds=3)


def avoiding(seed):
    """One avoided tile lies on the best route. The peer reads its array anew, so it can be given walls."""
    from nano_astar import astar

    for name, cost, trips in maps(seed):
        grid, walls = Grid(cost=cost), (cost == 0).astype(np.uint8)
        others = [tile for tile, _ in random_trips(cost, seed + 1, 3)]
        routes = [route for route in (grid.path(*trip) for trip in trips) if len(route) > 2]
        calls = [(route[0], route[-1], [route[len(route) // 2], *others]) for route in routes]
        calls = [call for call in calls if call[0] not in others and grid.path(*call[:2], avoid=call[2])]

        def ours(grid=grid, calls=calls):
            return [len(grid.path(start, goal, avoid=avoid).points) - 1 for start, goal, avoid in calls]

        def theirs(walls=walls, calls=calls):
            costs = []
            for start, goal, avoid in calls:
                for x, y in avoid:
                    walls[y, x] = 1
                costs.append(astar(walls, start[::-1], goal[::-1], "manhattan", False)[1])
                for x, y in avoid:
                    walls[y, x] = 0
            return costs

        assert ours() == theirs()
        yield Case(name, *race(ours, theirs, per=len(calls)), "nano-astar")


def beside_the_plain_route(seed):
    """Where no peer has the call, its time stands beside that of a plain 8-way route on the same map."""
    for name, cost, trips in list(maps(seed))[::2]:
        grid, tiles = Grid(cost=cost, diagonal=True), [tile for tile, _ in random_trips(cost, seed, 30)]
        routes = [grid.path(*trip) for trip in trips]
        walled = Grid(cost=cost, diagonal=True)
        x, y = island = trips[0][1]
        for tile in set(product((x - 1, x, x + 1), (y - 1, y, y + 1))) - {island}:
            walled.set_cost(tile, 0)
        field = grid.field(island)
        for work, call in {
            "30 goals": lambda route, grid=grid, tiles=tiles: grid.path(route[0], goals=tiles),
            "within 2": lambda route, grid=grid: grid.path(route[0], route[-1], within=2),
            "unreachable": lambda route, walled=walled, island=island: walled.path(route[0], island),
            "closest": lambda route, w=walled, island=island: w.path(route[0], island, closest=True),
            "list(route)": list,
            "smoothing": grid.smooth,
            "a crowd step of 30": lambda _, field=field, tiles=tiles: field.crowd_step(tiles),
        }.items():
            run = partial(lambda call, routes: [call(route) for route in routes], call, routes)
            run()
            yield Case(f"{work}, {name}", *race(run, routing(grid, trips), per=len(trips)), "a plain route")


def building(seed):
    for name, cost, _ in maps(seed):
        Grid(cost=cost)
        yield Case(name, *race(partial(Grid, cost=cost), partial(peers.networkit, cost)), "networkit")


JOBS = [
    Job("rules", "4-way route with movement rules", rules, floor=1),
    Job("avoid", "4-way route round avoided tiles", avoiding, floor=1),
    Job("build", "Building a grid", building, floor=1),
    Job("others", "Other grid calls, beside a plain route", beside_the_plain_route),
]
