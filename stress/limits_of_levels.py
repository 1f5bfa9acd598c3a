"""The limits in docs/level-file.md and docs/areas.md."""

import math
from collections.abc import Callable, Iterator

from limit import MB, N, PLAY, Limit, count, guard, level, listed, padded, span, used

SUBJECT = "level"
SENSES = "senses = 'guard'"
WATCHED = guard(eyes=SENSES)
LOFT = "floor = [{ name = 'loft', elevation = 3, rect = [12, 0, 20, 5] }]\n"
LINK = "kind = 'ladder', from = [11, 2], to = { at = [13, 2], floor = 'loft' }"
NEED = "need = [{ name = 'n' }]\n"

# A name, the least and the most, and a level with the number.
RANGES: list[tuple[str, float | None, float | None, str]] = [
    ("horizon", 0.001, 7200.0, level(guard(), horizon=N)),
    ("width", None, 4000.0, level(guard(), bounds=f"0, 0, {N}, 10")),
    ("coordinate", -1e5, 1e5, level(guard() + f"wall = [{{ polygon = [[{N}, 4], [10, 4], [10, 5]] }}]")),
    ("elevation", 0.001, 1000.0, level(WATCHED + LOFT.replace("= 3", f"= {N}"))),
    ("eye_height", 0.001, 1000.0, level(guard(f", eye_height = {N}"))),
    ("wall height", 0.001, 1000.0, level(WATCHED + f"wall = [{{ rect = [4, 3, 6, 4], height = {N} }}]")),
    ("window height", 0.001, 1000.0, level(WATCHED + f"window = [{{ rect = [4, 3, 6, 4], height = {N} }}]")),
    ("base", 0.0, 1000.0, level(WATCHED + f"wall = [{{ rect = [4, 3, 6, 4], height = 1, base = {N} }}]")),
    ("sill", 0.0, 1000.0, level(WATCHED + f"window = [{{ rect = [4, 3, 6, 4], sill = {N} }}]")),
    ("light height", 0.0, 1000.0, level(WATCHED + f"light = [{{ name = 'l', at = [5, 5], range = 5, height = {N} }}]")),
    ("step_height", 0.0, 1.0, level(WATCHED + f"step_height = {N}")),
    (
        "brightness",
        0.0,
        100.0,
        level(WATCHED + f"light = [{{ name = 'l', at = [5, 5], range = 5, brightness = {N} }}]"),
    ),
    ("loudness", 0.0, 100.0, level(WATCHED + f"surface = [{{ rect = [0, 0, 6, 4], loudness = {N} }}]")),
    ("urgency", 0.0, 1e6, level(f"need = [{{ name = 'n', urgency = {N} }}]")),
    ("player speed", 0.001, 1000.0, level(guard(), player=f", speed = {N}")),
    ("guard speed", 0.001, 1000.0, level(guard(f", speed = {N}"))),
    ("turn_speed", 0.001, 1e6, level(guard(f", turn_speed = {N}"))),
    ("guard radius", 0.0, 100.0, level(guard(f", radius = {N}"))),
    ("player radius", 0.0, 100.0, level(guard(), bounds="-100, -100, 110, 110", player=f", radius = {N}")),
    ("view range", 0.0, 1e4, level(guard(eyes=f"view = {{ angle = 20, range = {N} }}"))),
    ("light range", 0.0, 1e4, level(WATCHED + f"light = [{{ name = 'l', at = [5, 5], range = {N} }}]")),
    ("goal radius", 0.0, 1e4, level(guard(), goal=f", radius = {N}")),
    ("objective radius", 0.0, 1e4, level(guard() + f"objective = [{{ name = 'o', at = [5, 2], radius = {N} }}]")),
    ("door noise", 0.0, 1e4, level(WATCHED + f"door = [{{ name = 'd', rect = [3, 0, 3.2, 10], noise = {N} }}]")),
    ("loss", 0.0, 200.0, level(WATCHED + f"door = [{{ name = 'd', rect = [3, 0, 3.2, 10], loss = {N} }}]")),
    ("door time", 0.0, 1e6, level(WATCHED + f"door = [{{ name = 'd', rect = [7, 0, 7.2, 10], time = {N} }}]")),
    ("wait", 0.0, 1e6, level(guard(stop=f", wait = {N}"))),
    ("phase", 0.0, 1e6, level(guard(f", phase = {N}"))),
    ("start_time", 0.0, 1e6, level(guard(), player=f", start_time = {N}")),
    ("link duration", 0.001, 1e6, level(WATCHED + LOFT + f"link = [{{ name = 'k', {LINK}, duration = {N} }}]")),
    (
        "restock",
        0.001,
        1e6,
        level(NEED + f"object = [{{ name = 'o', at = [5, 5], meets = {{ n = 1 }}, restock = {N} }}]"),
    ),
    ("facing", -36000.0, 36000.0, level(guard(f", facing = {N}"))),
    ("look", -36000.0, 36000.0, level(guard(stop=f", look = [{N}]"))),
    (
        "direction",
        -36000.0,
        36000.0,
        level(f"light = [{{ name = 'l', at = [5, 5], range = 5, angle = 9, direction = {N} }}]"),
    ),
]

RULES: list[tuple[str, float, float]] = [
    ("min_fastest", 0.001, 7200.0),
    ("max_fastest", 0.001, 7200.0),
    ("min_slack", 0.001, 7200.0),
    ("min_families", 1, 100),
]


def spread(key: str, item: Callable[[int, int, int], str], rest: str = "") -> Callable[[int], str]:
    """A level with so many things in a square north of the way, 3 m apart. `item` takes a number, x and y."""

    def text(number: int) -> str:
        side = math.isqrt(number) + 1
        items = (item(i, 2 + 3 * (i % side), 12 + 3 * (i // side)) for i in range(number))
        return level(listed(key, items) + rest, bounds=f"0, 0, {max(20, 3 * side + 3)}, {3 * side + 13}")

    return text


def box(x: int, y: int) -> str:
    return f"rect = [{x}, {y}, {x + 1}, {y + 1}]"


def ring(corners: int, radius: float) -> str:
    turns = (2 * math.pi * i / corners for i in range(corners))
    return str([[round(radius * math.cos(turn) + 30, 6), round(radius * math.sin(turn) + 30, 6)] for turn in turns])


def stacked(placed: int) -> str:
    """Walls of full height, which stand on each of 200 floors, and low ones that stand only on the ground."""
    floors = (f"{{ name = 'f{i}', elevation = {3 * i + 3} }}" for i in range(199))
    walls = spread(
        "wall", lambda i, x, y: f"{{ {box(x, y)}{'' if i < 5000 else ', height = 1'} }}", listed("floor", floors)
    )
    return walls(5000 + placed - 1_000_000)


def floor_corners(corners: int) -> str:
    return level(f"floor = [{{ name = 'f', elevation = 3, polygon = {ring(corners, 20)} }}]", bounds="0, 0, 60, 60")


def stops(number: int) -> str:
    route = ", ".join(f"{{ at = [{2 + i % 16}, {7 + i % 3}] }}" for i in range(number))
    return level(f"guard = [{{ name = 'g', view = {{ angle = 60, range = 3 }}, route = [{route}] }}]")


def busy(motions: float) -> str:
    """A guard who does nothing but turn half round, so many times a second."""
    keys = f"view = {{ angle = 9, range = 3 }}, turn_speed = {180 * motions}"
    return level(f"guard = [{{ name = 'g', {keys}, route = [{{ at = [5, 8], look = [0, 180] }}] }}]")


# A name, the most, whether it is slow, and a level with so many.
COUNTS: list[tuple[str, int, bool, Callable[[int], str]]] = [
    ("walls", 200_000, True, spread("wall", lambda _, x, y: f"{{ {box(x, y)} }}", guard())),
    (
        "corners",
        10_000,
        True,
        lambda n: level(guard() + f"wall = [{{ polygon = {ring(n, 20)} }}]", bounds="0, 0, 60, 60"),
    ),
    ("walls on floors", 1_000_000, True, stacked),
    (
        "floors",
        200,
        True,
        spread("floor", lambda i, x, y: f"{{ name = 'f{i}', elevation = {3 + i}, {box(x, y)} }}", WATCHED),
    ),
    (
        "links",
        200,
        False,
        lambda n: level(
            WATCHED + LOFT + listed("link", (f"{{ name = 'k{i}', {LINK}, duration = 1 }}" for i in range(n)))
        ),
    ),
    ("floors' corners", 4000, True, floor_corners),
    ("doors", 10_000, True, spread("door", lambda i, x, y: f"{{ name = 'd{i}', {box(x, y)} }}", WATCHED)),
    ("windows", 10_000, True, spread("window", lambda _, x, y: f"{{ {box(x, y)} }}", WATCHED)),
    (
        "lights",
        10_000,
        True,
        spread("light", lambda i, x, y: f"{{ name = 'l{i}', at = [{x}, {y}], range = 5 }}", WATCHED + "ambient = 0.2"),
    ),
    ("surfaces", 10_000, True, spread("surface", lambda _, x, y: f"{{ {box(x, y)}, loudness = 2 }}", WATCHED)),
    ("noises", 10_000, True, spread("noise", lambda _, x, y: f"{{ {box(x, y)}, masking = 0.5 }}", WATCHED)),
    ("nodes", 10_000, True, spread("node", lambda _, x, y: f"{{ kind = 'cover', at = [{x}, {y}] }}", guard())),
    ("painted areas", 10_000, True, spread("area", lambda i, x, y: f"{{ name = 'a{i}', {box(x, y)} }}", guard())),
    (
        "corrections",
        1000,
        True,
        spread(
            "choke",
            lambda _, x, y: f"{{ from = [1, 1], to = [{x}, {y}] }}",
            guard() + "wall = [{ rect = [0, 10, 200, 11] }]",
        ),
    ),
    (
        "objectives",
        6,
        False,
        lambda n: level(WATCHED + listed("objective", (f"{{ name = 'o{i}', at = [{i + 2}, 2] }}" for i in range(n)))),
    ),
    ("starts", 16, False, spread("start", lambda i, x, y: f"{{ name = 's{i}', at = [{x}, {y}] }}", guard())),
    ("zones", 1000, True, spread("zone", lambda i, x, y: f"{{ name = 'z{i}', {box(x, y)} }}", guard())),
    (
        "rules",
        1000,
        False,
        lambda n: level(guard() + listed("rule", (f"{{ max_fastest = {5 + i / 100} }}" for i in range(n)))),
    ),
    (
        "guards",
        2000,
        True,
        spread(
            "guard",
            lambda i, x, y: (
                f"{{ name = 'g{i}', view = {{ angle = 60, range = 3 }}, route = [{{ at = [{x}, {y}] }}, {{ at = [{x + 2}, {y}] }}] }}"
            ),
        ),
    ),
    ("needs", 64, False, lambda n: level(listed("need", (f"{{ name = 'n{i}' }}" for i in range(n))))),
    ("stops", 1000, False, stops),
    ("headings", 1000, False, lambda n: level(guard(stop=f", look = {[7 * i % 180 for i in range(n)]}"))),
    ("letters of a name", 200, False, lambda n: level(guard().replace("'g'", f"'{'é' * n}'"))),
]


# The whole analysis of these takes minutes, so they get only the verdict and its picture.
VAST = ("walls", "corners", "doors", "lights", "walls on floors", "zones")


def limits() -> Iterator[Limit]:
    yield count("file", 64 * MB, lambda size: used(padded(level(), size)), says="64 MB", is_slow=True)
    for name, low, high, text in RANGES:
        yield from span(name, low, high, lambda value, text=text: used(text.replace(N, value)))
    for key, low, high in RULES:
        text = level(guard() + f"rule = [{{ {key} = {N} }}]")
        yield from span(
            key, low, high, lambda value, text=text: used(text.replace(N, value), "check level.toml --json")
        )
    for name, most, is_slow, make in COUNTS:
        commands = ("analyze level.toml --out out --verdict-only", PLAY) if name in VAST else ()
        yield count(
            name, most, lambda number, make=make, commands=commands: used(make(number), *commands), is_slow=is_slow
        )
    yield Limit(
        "both sides", 4000, 4000.001, lambda side: used(level(guard(), bounds=f"0, 0, {side}, {side}")), is_slow=True
    )
    yield Limit("motions a second", 199.9, 200.1, lambda motions: used(busy(motions)), says="200")
    objects = spread("object", lambda i, x, y: f"{{ name = 'o{i}', at = [{x}, {y}], meets = {{ n = 0.5 }} }}", NEED)
    yield count("objects", 2000, lambda number: used(objects(number), "seek level.toml"), is_slow=True)
