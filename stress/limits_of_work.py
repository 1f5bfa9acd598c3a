"""The limits of flags, and of the analyser's work."""

import json
from collections.abc import Iterator, Sequence

from limit import MB, N, Limit, count, guard, level, listed, padded, span, used
from program import Files

SUBJECT = "work"
FLAT, GRADED = level(guard()), level(guard(eyes="senses = 'guard'"))
# A guard who is in the way at first, so that the shortest route does not settle the verdict.
SENTRY = "guard = [{ name = 'g', view = { angle = 360, range = 5 }, route = [{ at = [9, 2] }, { at = [9, 9] }] }]\n"
VERDICT = "analyze level.toml --verdict-only"
TINY = "version = 1\nbounds = [0, 0, 1, 1]\nanalysis.horizon = 0.5\nplayer.start = [0.4, 0.4]\ngoal = { at = [0.6, 0.6], radius = 0.1 }\n"
WORLD = {"rows": ["....", ".##.", "...."], "start": [0, 1], "goal": [3, 1]}

# A name, the least and the most, a level, and a command with the number.
FLAGS: list[tuple[str, float | None, float | None, str, str]] = [
    ("--bots", None, 10_000, FLAT, f"analyze level.toml --json --bots {N}"),
    ("--routes", None, 100_000, FLAT, f"analyze level.toml --json --no-answers --routes {N}"),
    (
        "--attempts",
        None,
        10_000_000,
        FLAT,
        f"analyze level.toml --json --no-answers --sampler rrt --routes 2 --attempts {N}",
    ),
    ("--threads", 1, 1024, FLAT, f"{VERDICT} --threads {N}"),
    ("--threads of check", 1, 1024, FLAT + "rule = [{ sneakable = true }]", f"check level.toml --json --threads {N}"),
    ("--start-time", 0.0, 1e6, FLAT, f"{VERDICT} --start-time={N}"),
    ("--horizon", 0.001, 7200.0, FLAT, f"{VERDICT} --horizon={N}"),
    ("--at", 0.0, 20.0, FLAT, f"{VERDICT} --out out --at={N}"),
    ("--cell", 0.002, 100.0, TINY, f"{VERDICT} --cell {N}"),
    ("--cell with graded senses", 0.01, 100.0, TINY + guard(eyes="senses = 'guard'"), f"{VERDICT} --cell {N}"),
    ("--gamma", -0.9, 0.9, FLAT, f"path level.toml --json --gamma={N}"),
    ("--radius", 0.0, 100.0, level(bounds="-100, -100, 110, 110"), f"path level.toml --json --radius={N}"),
    ("--light", 0.0, 1.0, FLAT, f"senses guard --light={N}"),
    ("--speed", 0.0, 20.0, FLAT, f"senses guard --speed={N}"),
    ("--steps", 2, 101, FLAT, f"tune level.toml --json --no-slack --vary player.speed=2..3 --steps {N}"),
    (
        "--steps of two values",
        2,
        21,
        FLAT,
        f"tune level.toml --json --no-slack --vary player.speed=2..3 --vary g.speed=1..2 --steps {N}",
    ),
    ("--worlds", 1, None, FLAT, f"fractal --json --worlds {N}"),
]


def worlds(text: str) -> tuple[Files, Sequence[str]]:
    return {"worlds.json": text}, ["fractal --json --file worlds.json"]


def tiles(width: int, height: int, size: int = 0) -> tuple[Files, Sequence[str]]:
    grid = f"type octile\nheight {height}\nwidth {width}\nmap\n" + ("." * width + "\n") * height
    trip = f"version 1\n0\tgrid.map\t{width}\t{height}\t0\t0\t{width - 1}\t0\t{width - 1}\n"
    return {"grid.map": padded(grid, size, "\n"), "grid.scen": trip}, ["path grid.map --scen grid.scen"]


def watching(seconds: float) -> str:
    guards = (f"{{ name = 'g{i}', senses = 'camera', route = [{{ at = [{100 + i}, 8] }}] }}" for i in range(200))
    return level(listed("guard", guards), horizon=str(seconds / 200))


def limits() -> Iterator[Limit]:
    for name, low, high, text, command in FLAGS:
        is_slow = name in ("--routes", "--bots")
        yield from span(
            name,
            low,
            high,
            lambda value, text=text, command=command: used(text, command.replace(N, value)),
            is_slow=is_slow,
        )

    def sized(text: str, side: float, horizon: float) -> tuple[Files, Sequence[str]]:
        return used(level(text, bounds=f"0, 0, {side}, {side}", horizon=str(horizon)), f"{VERDICT} --cell 0.5")

    # Sides in metres, and horizons in seconds. A tick at 3 m/s is a sixth of a second.
    yield Limit("cells", 2230, 2240, lambda side: sized(SENTRY, side, 10), says="times the limit", is_slow=True)
    yield Limit("work", 4100, 4200, lambda time: sized(SENTRY, 2000, time), says="times the limit", is_slow=True)
    fast = level(SENTRY, player=", speed = 100", horizon=N)
    yield Limit(
        "ticks",
        4990,
        5010,
        lambda time: used(fast.replace(N, str(time)), f"{VERDICT} --cell 0.5"),
        says="times the limit",
    )
    graded = guard(eyes="senses = 'guard'")
    yield Limit(
        "cells with graded senses",
        705,
        709,
        lambda side: sized(graded, side, 10),
        says="2000000",
        is_slow=True,
    )
    yield Limit(
        "guards times horizon",
        1e6,
        1e6 + 1,
        lambda seconds: used(watching(seconds), VERDICT),
        says="5000 s or less",
        is_slow=True,
    )

    yield count("--worlds", 10_000, lambda number: ({}, [f"fractal --json --worlds {number}"]), is_slow=True)
    yield count("worlds of a file", 10_000, lambda number: worlds(json.dumps([WORLD] * number)), is_slow=True)
    yield count("side of a world", 256, lambda side: worlds(json.dumps([WORLD | {"rows": ["." * side] * side}])))
    yield count(
        "file of worlds",
        64 * MB,
        lambda size: worlds(padded(json.dumps([WORLD]), size, " ")),
        says="64 MB",
        is_slow=True,
    )

    yield count("side of a Moving AI map", 30_000, lambda side: tiles(side, 2))
    yield Limit(
        "cells of a Moving AI map", 4096, 4097, lambda rows: tiles(4096, int(rows)), says="16777216", is_slow=True
    )
    yield count("file of a Moving AI map", 64 * MB, lambda size: tiles(4, 4, size), says="64 MB", is_slow=True)
