"""The limits of profiles, playbooks, scenarios and routes."""

import json
from collections.abc import Callable, Iterator, Sequence

from limit import MB, N, PLAY, Limit, count, guard, level, listed, padded, span, used
from program import Files

SUBJECT = "play"
Input = tuple[Files, Sequence[str]]
WATCHED = level(guard(eyes="senses = 'guard'"))
HEAD = "version = 1\nlevel = 'level.toml'\n"
FOLLOW = "simulate level.toml --route route.json --json"
# The built-in ones, which count towards the limits.
PROFILES, STANCES = 4, 4

TUNING: dict[tuple[float, float], str] = {
    (0.0, 30.0): "pause shout_after radio_after",
    (0.0, 1e4): "shout_range radio_range gunfire_range earshot",
    (1, 255): "searchers hunters",
    (1.0, 3600.0): "search_time hunt_time errand_time",
    (0.5, 600.0): "lose_after",
    (0.0, 1e6): "door_lasts window_lasts light_lasts body_lasts chat_rest",
    (1.0, 100.0): "talk_speed",
    (0.0, 50.0): "chat_range",
}
ARCHETYPE: dict[str, tuple[float, float]] = {
    "rank": (0, 255),
    "speed": (0.1, 100.0),
    "turn_speed": (1.0, 1e4),
    "hurry": (1.0, 10.0),
}


def profiles(text: str) -> Input:
    return used(WATCHED + "profiles = 'senses.toml'", senses=f"version = 1\n{text}")


def playbook(text: str) -> Input:
    play = HEAD + "playbook = 'book.toml'\nduration = 10\nsteps = [{ fire = true }]"
    return used(WATCHED, PLAY, book=f"version = 1\n{text}", play=play)


def scenario(text: str, stage: str = WATCHED, flags: str = "") -> Input:
    return used(stage, PLAY + flags, play=HEAD + text)


def route(text: str, stage: str = WATCHED, flags: str = "") -> Input:
    return {"level.toml": stage, "route.json": text}, [FOLLOW + flags]


def standing(seconds: float | str) -> str:
    return f'{{"points": [[1, 1, 0], [1, 1, {seconds}]]}}'


def crowd(number: int, eyes: str, x: int) -> str:
    guards = (
        f"{{ name = 'g{i}', {eyes}, route = [{{ at = [{x + i % 40 / 10}, {3 + i // 40 / 10}] }}] }}"
        for i in range(number)
    )
    return level(listed("guard", guards))


def paces(steps: int) -> Input:
    """Each of 2,000 guards hears a footstep every 0.5 s, and is blind and unmoved."""
    ears = "profile = [{ name = 'ear', shape = [], hearing = 10, alarm = { footstep = 0 } }]"
    points = [[1 + i % 2, 1, i / 2] for i in range(steps // 2000 + 1)]
    return route(json.dumps({"points": points}), crowd(2000, "senses = 'ear'", 10) + ears, " --rate 1")


def limits() -> Iterator[Limit]:
    def tables(key: str, item: str, wrap: Callable[[str], Input], known: int = 0) -> Callable[[int], Input]:
        return lambda number: wrap(listed(key, (item.replace(N, str(i)) for i in range(number - known))))

    cone = "{ cone = [90, 60], range = 5, detect = 1 }"
    yield count("profiles", 1000, tables("profile", f"{{ name = 'p{N}', based_on = 'guard' }}", profiles, PROFILES))
    yield count("stances", 64, tables("stance", f"{{ name = 's{N}' }}", profiles, STANCES))
    yield count("shapes", 64, tables("[[profile]]\nname = 'guard'\nshape", cone, profiles))
    yield count("body points", 8, tables("[[stance]]\nname = 'walk'\npoints", f"[0, 1.{N}]", profiles))

    for (low, high), keys in TUNING.items():
        for key in keys.split():
            yield from span(key, low, high, lambda value, key=key: playbook(f"tuning.{key} = {value}"))
    for key, (low, high) in ARCHETYPE.items():
        yield from span(
            key, low, high, lambda value, key=key: playbook(f"archetype = [{{ name = 'guard', {key} = {value} }}]")
        )
    bark = "[[bark]]\nmoment = 'notice'\nlines"
    yield from span(
        "seconds of a line", 0.1, 60.0, lambda value: playbook(f"{bark} = [{{ text = 'a', seconds = {value} }}]")
    )
    yield count("letters of a line", 500, lambda number: playbook(f"{bark} = ['{'é' * number}']"))
    yield count("lines", 1000, tables(bark, f"'line {N}'", playbook))
    yield count("barks", 5000, tables("bark", f"{{ moment = 'notice', lines = ['{N}'] }}", playbook))
    yield count("exchanges", 5000, tables("exchange", f"{{ topic = 'flank', lines = ['{N}'] }}", playbook))
    yield count("conversations", 5000, tables("conversation", f"{{ name = 'c{N}', lines = ['a'] }}", playbook))
    yield count("archetypes", 1000, tables("archetype", f"{{ name = 'a{N}' }}", playbook))

    yield from span("duration", 0.1, 1800.0, lambda value: scenario(f"duration = {value}"))
    for name, step in [
        ("wait", "wait"),
        ("until", "until"),
        ("seconds", "steer = 0, seconds"),
        ("patience", "shoot = 'g', patience"),
    ]:
        yield from span(
            name, None, 1800.0, lambda value, step=step: scenario(f"steps = [{{ {step} = {value} }}]", level(guard()))
        )
    yield from span(
        "range of a sound",
        0.0,
        1e4,
        lambda value: scenario(f"duration = 5\nsteps = [{{ fire = true, range = {value} }}]"),
    )
    yield count("steps", 20_000, tables("steps", "{ wait = 0.01 }", scenario))
    idlers = crowd(1000, "view = { angle = 9, range = 1 }, radius = 0", 15)
    yield Limit(
        "a scenario's work",
        833.3,
        833.4,
        lambda time: scenario(f"duration = {time}", idlers),
        says="100000000",
        is_slow=True,
    )

    yield count("route file", 64 * MB, lambda size: route(padded(standing(1), size, " ")), says="64 MB", is_slow=True)
    yield from span("seconds of a route", None, 7200.0, lambda value: route(standing(value)))
    yield from span("rate", 1.0, 1000.0, lambda value: route(standing(5), flags=f" --rate {value}"))
    yield Limit(
        "a route's work",
        943.3,
        943.4,
        lambda time: route(standing(time), idlers, " --rate 1000"),
        says="1000000000",
        is_slow=True,
    )
    yield Limit("a route's events", 998_000, 1_002_000, lambda events: paces(int(events)), says="1000000", is_slow=True)
