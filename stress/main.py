"""Runs the trials, and prints a line for each that fails and a count for each part."""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import editor_fuzz
import limits
import outputs
from program import Failed, Program, Trial

PARTS: dict[str, Callable[[Program], Iterator[Trial]]] = {
    "limits": limits.trials,
    "outputs": outputs.trials,
    "editor": editor_fuzz.trials,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="stress/run", description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the trials whose names hold one of these")
    parser.add_argument("--quick", action="store_true", help="the slice that takes about a minute")
    parser.add_argument("--seed", type=int, default=0, help="for the editor's requests")
    parser.add_argument("--verbose", action="store_true", help="print every trial, with its time and memory")
    flags = parser.parse_args()
    failures, ran = 0, 0
    with tempfile.TemporaryDirectory(prefix="sneakpath-stress-") as scratch:
        # A copy in an open folder, since some trials run as another user.
        os.chmod(scratch, 0o755)
        path = Path(shutil.copy(os.environ["SNEAKPATH"], scratch))
        program = Program(path, Path(scratch, "work"), flags.quick, flags.seed)
        for part, trials in PARTS.items():
            began, passed, failed = time.monotonic(), 0, 0
            for name, trial in trials(program):
                name = f"{part}: {name}"
                if flags.words and not any(word in name for word in flags.words):
                    continue
                program.clear()
                try:
                    note = trial()
                    passed += 1
                    if flags.verbose or part == "editor":
                        print(f"ok      {name}: {note}", flush=True)
                except Failed as failure:
                    failed += 1
                    print(f"FAILED  {name}: {failure}", flush=True)
            print(f"{part}: {passed} passed and {failed} failed in {time.monotonic() - began:.0f} s", flush=True)
            failures, ran = failures + failed, ran + passed + failed
    return 1 if failures or not ran else 0


if __name__ == "__main__":
    sys.exit(main())
