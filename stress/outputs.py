"""Each command that writes or prints, with a full disk, a read-only folder and a closed pipe."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from editor import editing
from limit import SCENARIO, guard, level
from program import Program, Trial, require

INPUTS = {
    "level.toml": level(
        guard()
        + "rule = [{ sneakable = false }]\nneed = [{ name = 'n' }]\nobject = [{ name = 'o', at = [5, 2], meets = { n = 1 } }]",
        horizon="4",
    ),
    "play.toml": SCENARIO,
    "route.json": '{"points": [[1, 1, 0], [4, 1, 1]]}',
    "map.tmx": '<map orientation="orthogonal" width="9" height="9" tilewidth="9" tileheight="9"><objectgroup><object class="player" x="9" y="9"/><object class="goal" x="40" y="9"/></objectgroup></map>',
    "grid.map": "type octile\nheight 1\nwidth 2\nmap\n..\n",
    "grid.scen": "version 1\n0 grid.map 2 1 0 0 1 0 1\n",
}
# Each writes into `out`. After a bar is the earlier run, where that is another.
WRITERS = [
    "analyze level.toml --routes 2 --no-answers --out out",
    "analyze level.toml --verdict-only --out out | analyze level.toml --routes 2 --no-answers --out out",
    "check level.toml --out out",
    "check level.toml --json --junit out/junit.xml",
    "simulate level.toml --route route.json --out out",
    "simulate play.toml --out out",
    "simulate play.toml --no-animation --out out | simulate play.toml --out out",
    "tune level.toml --vary player.speed=2..3 --steps 2 --no-slack --out out",
    "senses guard --out out/guard.png",
    "seek level.toml --out out",
    "tactics level.toml --out out",
    "path level.toml --out out",
    "fractal --worlds 2 --out out",
    "import map.tmx --out out/level.toml --force",
    "new out/level.toml --force",
    "new out/level.toml --example depot --force",
    "new out/level.toml --example rooftop --force",
    "schema --out out",
]
PRINTERS = [
    *("analyze level.toml --json --no-answers", "check level.toml --json", "simulate play.toml --json"),
    *("tune level.toml --list", "path grid.map --scen grid.scen", "senses", "senses --source", "new --list"),
    *("schema", "schema level", "completions bash", "man", "--help", "--version"),
]

# Puts what `out` holds on a small disk, and fills the rest. The mount is in a namespace of its own, so nothing else sees it.
SMALL_DISK = """
mkdir old && cp -a out/. old && mount -t tmpfs -o size=4m disk out && cp -a old/. out && rm -r old || exit 99
cat /dev/zero >out/filler 2>/dev/null
"""
# Runs the program, and copies back what the disk then holds.
AND_BACK = '"$@"; status=$?; rm out/filler; cp -a out new && umount out && rm -r out && mv new out; exit $status'

# It is given the size of the largest new file. It gives how to run the program, and what the error must say.
Hardship = Callable[[Program, int], tuple[dict[str, Any], str]]


@cache
def has_namespaces() -> bool:
    trial = ["unshare", "--map-root-user", "--mount", "mount", "-t", "tmpfs", "disk", "/tmp"]
    has = bool(shutil.which("unshare")) and subprocess.run(trial, stderr=subprocess.DEVNULL).returncode == 0
    if not has:
        print("note: this user may not mount a small disk, so a cap on the size of files stands in for it")
    return has


def full(_: Program, _largest: int, then: str = AND_BACK) -> tuple[dict[str, Any], str]:
    if has_namespaces():
        return {
            "through": ["unshare", "--map-root-user", "--mount", "bash", "-c", SMALL_DISK + then, "disk"]
        }, "No space"
    return {"largest_file": 0}, "too large"


def filling(_: Program, largest: int) -> tuple[dict[str, Any], str]:
    """The smaller files fit, and the largest fails part of the way through."""
    return {"largest_file": largest * 9 // 10}, "too large"


def read_only(program: Program, _largest: int) -> tuple[dict[str, Any], str]:
    for folder, _, _ in os.walk(program.folder):
        os.chmod(folder, 0o555)
    return {"is_humble": True}, "Permission denied"


HARDSHIPS: dict[str, Hardship] = {"a full disk": full, "a disk that fills": filling, "a read-only folder": read_only}


@cache
def results(path: Path, folder: Path, command: str) -> dict[str, bytes]:
    """What a command writes when nothing is in its way."""
    program = Program(path, folder, False, 0)
    program.put(INPUTS)
    program.run(command).worked()
    written = {name: content for name, content in program.contents().items() if name not in INPUTS}
    program.clear()
    return written


def cannot_write(program: Program, commands: str, hardship: Hardship) -> str:
    command, _, earlier = commands.partition(" | ")
    old, new = (results(program.path, program.folder, own) for own in (earlier or command, command))
    # Marked, so that a new file cannot pass for the old one.
    program.put({**INPUTS, **{name: content + b"\n" for name, content in old.items()}})
    before = program.contents()
    how, reason = hardship(program, max(map(len, new.values())))
    note = program.run(command, **how).refused(f"cannot write.*out.*{reason}")
    after = program.contents()
    changed = sorted(name for name in before | after if before.get(name) != after.get(name))
    # The report of `check` tells of the failure, so it is written if it can be.
    if b"cannot write" in after.get("out/check.json", b""):
        changed.remove("out/check.json")
    require(not changed, f"these were lost, changed or left behind: {changed}")
    return note


def cannot_save(program: Program, hardship: Hardship) -> str:
    program.put({"out/level.toml": level()})
    how, reason = full(program, 0, 'exec "$@"') if hardship is full else hardship(program, len(level()))
    with editing(program, "out/level.toml", **how) as editor:
        draft = editor.draft()
        answer = editor.ask("api/save", draft | {"level": draft["level"] | {"name": "Changed"}})
        require(reason in answer.get("problem", {}).get("message", ""), f"it said {answer}")
        # Through the editor, since only it sees the small disk.
        require(editor.draft() == draft, "the file changed")
    require(list(program.contents()) == ["out/level.toml"], "a file was left behind")
    return "refused"


def cannot_print(program: Program, command: str) -> str:
    """A reader that has left changes nothing, and a full standard output is an error."""
    program.put(INPUTS)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed, open("/dev/full", "wb") as no_room:
        status = program.run(command, out=closed.fileno(), errors=closed.fileno()).status
        require(status == int(command.startswith("check")), f"with closed pipes its status was {status}")
        if command not in PRINTERS:
            written = program.contents().keys() - INPUTS.keys()
            program.clear()
            require(written == results(program.path, program.folder, command).keys(), f"it wrote only {written}")
            program.put(INPUTS)
        return program.run(command, out=no_room.fileno()).refused("cannot write to standard output")


def trials(program: Program) -> Iterator[Trial]:
    for name, hardship in HARDSHIPS.items():
        for command in WRITERS:
            yield f"{name}, {command}", partial(cannot_write, program, command, hardship)
        yield f"{name}, the editor's save", partial(cannot_save, program, hardship)
    for command in [writer.partition(" | ")[0] for writer in WRITERS] + PRINTERS:
        yield f"a closed pipe and a full one, {command}", partial(cannot_print, program, command)
