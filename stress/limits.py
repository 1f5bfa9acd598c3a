"""Each stated limit, at its last allowed value and just past that."""

import re
from collections.abc import Iterator
from functools import partial

import limits_of_levels
import limits_of_maps
import limits_of_play
import limits_of_work
from limit import ANALYZE, Limit, shown
from program import Program, Trial, require

OLD = {"out/analysis.json": b"an earlier run", "out/routes.png": b"its picture"}


def within(program: Program, limit: Limit) -> str:
    files, commands = limit.make(limit.within)
    program.put(files)
    notes = []
    for command in commands:
        outcome = program.run(
            "analyze level.toml --verdict-only" if command == ANALYZE and program.is_quick else command
        )
        if limit.excuse and outcome.status == 2:
            notes.append(outcome.refused(limit.excuse, limit.is_excuse_late))
        else:
            notes.append(outcome.worked())
    return ", ".join(notes)


def past(program: Program, limit: Limit) -> str:
    files, commands = limit.make(limit.past)
    program.put({**files, **OLD})
    note = program.run(commands[0]).refused(limit.says or rf"(?<![\d.:]){re.escape(shown(limit.within))}(?!\d|\.\d)")
    require(all((program.folder / name).read_bytes() == old for name, old in OLD.items()), "an old file changed")
    return note


def trials(program: Program) -> Iterator[Trial]:
    for module in (limits_of_levels, limits_of_play, limits_of_work, limits_of_maps):
        for limit in module.limits():
            if not (limit.is_slow and program.is_quick):
                name = f"{module.SUBJECT}, {limit.name}"
                yield f"{name}, within", partial(within, program, limit)
                yield f"{name}, past", partial(past, program, limit)
