"""Seeded requests to the editor: those that its page sends, with values, keys and bytes changed."""

import copy
import json
import random
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from editor import Editor, editing
from limit import MB, level, padded
from program import Failed, Program, Trial, require

ROOT = Path(__file__).parent.parent
NUMBERS = [0, -0.0, 1, -1, 2, 0.5, 0.001, 1e-9, 5e-324, 90, 360, 1000, 1e4, -1e5, 1e6, 2**32, 2**63, 2**64, 1e308]
TEXTS = [
    "",
    " ",
    "ground",
    "loft",
    "guard",
    "walk",
    "hard",
    "main",
    "$id",
    "a.b",
    "'\"\\",
    '"""',
    "\n",
    "\r",
    "\0",
    "é影\u202e",
    "\ud800",
    "x" * 300,
]
OTHERS: list[Any] = [
    None,
    True,
    [],
    {},
    [[]],
    [None],
    [{}],
    [1, "a", {}],
    {"": {}},
    {"$id": 0},
    json.loads("[" * 40 + "]" * 40),
]
# Mostly the cheap ones, with an analysis now and then.
WEIGHTS = {"text": 40, "save": 12, "profiles": 5, "play/start": 8, "play/run": 25, "analyze": 10}


def slots(tree: Any) -> Iterator[tuple[Any, Any]]:
    """Each container, with each of its keys or indices."""
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from slots(tree[key])


def mutate(dice: random.Random, tree: Any) -> None:
    every = list(slots(tree))
    if not every:
        return
    (holder, key), (other, other_key) = dice.choice(every), dice.choice(every)
    old, roll = holder[key], dice.random()
    if roll < 0.5 and isinstance(old, (int, float)):
        holder[key] = dice.choice([*NUMBERS, old + 1, old / 2, -old])
    elif roll < 0.5 and isinstance(old, str):
        at = dice.randint(0, len(old))
        holder[key] = dice.choice([dice.choice(TEXTS), old[:at], old[:at] + dice.choice(TEXTS) + old[at:], old.upper()])
    elif roll < 0.6:
        del holder[key]
    elif roll < 0.8 and isinstance(holder, list):
        holder.insert(dice.randrange(len(holder)), dice.choice([copy.deepcopy, lambda _: holder.pop(key)])(old))
    elif roll < 0.8:
        holder[dice.choice([str(other_key), key.upper(), dice.choice(TEXTS)])] = copy.deepcopy(old)
    else:
        holder[key] = copy.deepcopy(dice.choice([other[other_key], dice.choice(NUMBERS + TEXTS + OTHERS)]))


def request(dice: random.Random, path: str, draft: dict[str, Any], run: int) -> bytes:
    body: dict[str, Any] = copy.deepcopy(draft)
    body["settings"] = {
        "strict": False,
        "difficulty": "easy",
        "start": None,
        "start_time": 1,
        "avoid": [],
        "cell": 1,
        "routes": 2,
        "bots": 1,
        "seed": 0,
    }
    if path == "analyze":
        body |= {"time": 1, "verdict_only": dice.random() < 0.9}
    elif path == "play/run":
        press = dice.choice([None, "use", "take_down", {"throw": [dice.uniform(0, 18), dice.uniform(0, 12)]}])
        step = {
            "steps": dice.randint(1, 30),
            "heading": dice.uniform(-180, 180),
            "stance": dice.choice(["walk", "run", "cover"]),
            "press": press,
        }
        body = {"run": run, "ask": {"step": step} if dice.random() < 0.9 else "scenario"}
    for _ in range(dice.choice([0, 1, 1, 1, 2, 4])):
        aim = dice.random()
        if aim < 0.15 and isinstance(body.get("base"), str):
            lines = body["base"].split("\n")
            lines.insert(
                dice.randrange(len(lines)), dice.choice([lines.pop(dice.randrange(len(lines))), "# é", "\r", "[x.y]"])
            )
            body["base"] = dice.choice(["\n", "\r\n", "\r"]).join(lines)
        else:
            mutate(dice, body.get("settings", body) if aim < 0.3 else body)
    text = json.dumps(body).encode()
    at = dice.randrange(len(text))
    return text if dice.random() < 0.97 else dice.choice([text[:at], text[:at] + dice.randbytes(1) + text[at + 1 :]])


def exchange(program: Program, editor: Editor, path: str, body: bytes) -> dict[str, Any] | None:
    """The last thing said, unless the request's form was refused. Only a save that says so may change a file."""
    before = program.contents()
    status, answer = editor.send(f"api/{path}", body)
    require(status in (200, 400, 422) and answer, f"it gave {status}")
    last = [json.loads(line) for line in answer.split(b"\n") if line][-1] if status == 200 else None
    require(b"fault of its own" not in answer and b"could not begin" not in answer, "it met a fault")
    if last and path == "analyze":
        require(last["part"] in ("done", "problem"), f"the analysis broke off after {last['part']}")
    if last and path == "save" and "revision" in last:
        require(
            editor.draft()["revision"] == last["revision"] and program.contents().keys() == before.keys(), "a bad save"
        )
    else:
        require(program.contents() == before, "a file changed")
    return last


def fuzz(program: Program, file: Path, requests: int) -> str:
    dice, counts, run = random.Random(f"{program.seed} {file.name}"), Counter[str](), 0
    program.put({"level.toml": file.read_bytes()})
    with editing(program, "level.toml", seconds=10 * 60) as editor:
        draft = editor.draft()
        draft["level"]["analysis"] = {"horizon": 10}
        for index, path in enumerate(dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=requests)):
            body = request(dice, path, draft, run)
            try:
                last = exchange(program, editor, path, body)
            except Failed as failure:
                raise Failed(f"{failure}, at request {index} to {path}: {body.decode(errors='replace')}") from failure
            is_served = last is not None and "problem" not in (*last, last.get("part"))
            counts["served" if is_served else "malformed" if last is None else "refused"] += 1
            if last and is_served:
                run, draft["revision"] = last.get("run", run), last.get("revision", draft["revision"])
    require(counts["served"] > requests / 5, f"too few requests got through: {counts}")
    return f"{requests} requests: " + ", ".join(f"{number} {kind}" for kind, number in sorted(counts.items()))


def sizes(program: Program) -> str:
    program.put({"level.toml": level()})
    with editing(program, "level.toml") as editor:
        status, answer = editor.send("api/text", b"", length=256 * MB + 1)
        require(status == 413 and b"256 MB" in answer, f"a request past the limit gave {status}")
        if not program.is_quick:
            status, answer = editor.send("api/text", padded(json.dumps(editor.draft()), 256 * MB, " ").encode())
            require(status == 200 and json.loads(answer)["text"] == level(), f"a request at the limit gave {status}")
        runs = [editor.ask("api/play/start", editor.draft())["run"] for _ in range(9)]
        kept = ["text" in editor.ask("api/play/run", {"run": run, "ask": "scenario"}) for run in runs]
        require(kept == [False] + [True] * 8, f"of nine runs it kept {kept}")
    return "256 MB and 8 runs hold"


def trials(program: Program) -> Iterator[Trial]:
    yield "its limits", partial(sizes, program)
    for file in (
        "fuzz/seeds/native/house",
        "crates/sneakpath-cli/levels/starter.toml",
        "crates/sneakpath-cli/levels/alcoves.toml",
    ):
        yield (
            f"requests about {Path(file).stem}",
            partial(fuzz, program, ROOT / file, 150 if program.is_quick else 3000),
        )
