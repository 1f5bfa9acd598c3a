"""One stated limit, and the small files that the limits' inputs are made from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from program import Files

MB = 1 << 20
# Stands for the number in a template.
N = "@"

ANALYZE = "analyze level.toml --out out --routes 10 --bots 2"
PLAY = "simulate play.toml --json"
SCENARIO = 'version = 1\nlevel = "level.toml"\nduration = 2\nsteps = [{ fire = true }]\n'


@dataclass
class Limit:
    name: str
    # The last value that is allowed, and the first that is not.
    within: float
    past: float
    # The files and the commands for a value. Past the limit only the first command is run.
    make: Callable[[float], tuple[Files, Sequence[str]]]
    # What the refusal must match. By default it must name the limit.
    says: str | None = None
    # What a refusal of the value within may match, where another stated limit comes first.
    excuse: str | None = None
    # Whether that other limit is on the result, and so shows only once the work is done.
    is_excuse_late: bool = False
    # Whether the quick slice leaves it out.
    is_slow: bool = False


def shown(value: float) -> str:
    return f"{value:.10f}".rstrip("0").rstrip(".")


def listed(key: str, items: Iterable[str]) -> str:
    return f"{key} = [\n" + ",\n".join(items) + "]\n"


def padded(text: str, size: float, filler: str = "#") -> str:
    return text + filler * (int(size) - len(text))


def level(rest: str = "", bounds: str = "0, 0, 20, 10", player: str = "", goal: str = "", horizon: str = "20") -> str:
    """From (1, 1) to (9, 1). `player` and `goal` are more keys, each after a comma."""
    head = f"version = 1\nbounds = [{bounds}]\nanalysis = {{ horizon = {horizon} }}\n"
    return head + f"player = {{ start = [1, 1]{player} }}\ngoal = {{ at = [9, 1]{goal} }}\n{rest}\n"


def guard(keys: str = "", stop: str = "", eyes: str = "view = { angle = 60, range = 3 }") -> str:
    return f"guard = [{{ name = 'g', {eyes}{keys}, route = [{{ at = [5, 8]{stop} }}, {{ at = [15, 8] }}] }}]\n"


def used(text: str, *commands: str, **more: str) -> tuple[Files, Sequence[str]]:
    """A level, analysed in full and played unless there are `commands`. `more` are TOML files beside it."""
    files = {"level.toml": text, "play.toml": SCENARIO} | {f"{name}.toml": own for name, own in more.items()}
    return files, commands or (ANALYZE, PLAY)


def count(name: str, most: int, make: Callable[[int], tuple[Files, Sequence[str]]], **more: object) -> Limit:
    return Limit(name, most, most + 1, lambda value: make(int(value)), **more)  # type: ignore[arg-type]


def span(
    name: str, low: float | None, high: float | None, make: Callable[[str], tuple[Files, Sequence[str]]], **more: object
) -> list[Limit]:
    """Both ends of a range. A range of `int`s is passed by 1, and any other by a ten-thousandth."""
    step = 1 if isinstance(low, int) or isinstance(high, int) else 1e-4
    ends = [(f"least {name}", low, -step), (f"most {name}", high, step)]
    return [
        Limit(title, end, end + beyond, lambda value: make(shown(value)), **more)  # type: ignore[arg-type]
        for title, end, beyond in ends
        if end is not None
    ]
