"""The program under a cap on memory and time, in a folder of its own."""

import os
import re
import resource
import shutil
import signal
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

MEMORY = 4 << 30
# Seconds of a processor, which a busy machine does not stretch: for work, and for a refusal.
WORK, REFUSAL = 120, 10
NOBODY = 65534

Files = Mapping[str, str | bytes]
# A name, and what gives a note or raises `Failed`.
Trial = tuple[str, Callable[[], str]]


class Failed(Exception):
    """What a user would have met."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


@dataclass
class Outcome:
    command: str
    status: int
    errors: str
    seconds: float
    megabytes: int

    def __str__(self) -> str:
        return f"{self.command} {self.seconds:.1f} s {self.megabytes} MB"

    def fault(self, what: str) -> str:
        ending = signal.Signals(-self.status).name if self.status < 0 else f"status {self.status}"
        return f"{what} ({self}, {ending}): {self.errors[-400:]!r}"

    def worked(self) -> str:
        require(self.status in (0, 1) and "panicked" not in self.errors, self.fault("it did not work"))
        return str(self)

    def refused(self, reason: str, may_be_late: bool = False) -> str:
        """It must say why, in a message that matches `reason`, and what to do."""
        require(self.status == 2 and "panicked" not in self.errors, self.fault("it was not refused"))
        # A quoted line of the file would hold any number that the file does.
        said = "\n".join(line for line in self.errors.splitlines() if not re.match(r" *\d* \|", line))
        require(re.search(reason, re.sub(r"(?<=\d),(?=\d{3})", "", said)), self.fault(f"it does not say {reason}"))
        require(re.search("fix:|--help", said) and len(self.errors) < 4000, self.fault("it is not clear"))
        require(may_be_late or self.seconds <= REFUSAL, self.fault("the refusal was slow"))
        return f"refused by {self}"


@dataclass
class Program:
    path: Path
    folder: Path
    is_quick: bool
    seed: int

    def clear(self) -> None:
        for folder, _, _ in os.walk(self.folder):
            os.chmod(folder, 0o755)
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir()

    def put(self, files: Files) -> None:
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def contents(self) -> dict[str, bytes]:
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in files}

    def start(
        self,
        words: Sequence[str],
        out: int,
        errors: int,
        *,
        seconds: int = WORK,
        largest_file: int | None = None,
        is_humble: bool = False,
        through: Sequence[str] = (),
    ) -> subprocess.Popen[bytes]:
        """`is_humble` gives up root, whom no folder is closed to. `through` is a command that runs the program."""

        def cap() -> None:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            if largest_file is not None:
                # A write then fails with an error, as on a full disk.
                signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
                resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

        return subprocess.Popen(
            [*through, self.path, *words],
            cwd=self.folder,
            env={**os.environ, "RAYON_NUM_THREADS": "1"},
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=errors,
            preexec_fn=cap,
            user=NOBODY if is_humble and os.geteuid() == 0 else None,
        )

    def run(
        self,
        command: str,
        *,
        out: int = subprocess.DEVNULL,
        errors: int = subprocess.PIPE,
        largest_file: int | None = None,
        is_humble: bool = False,
        through: Sequence[str] = (),
    ) -> Outcome:
        words = command.split()
        child = self.start(words, out, errors, largest_file=largest_file, is_humble=is_humble, through=through)
        # For a program that hangs without working.
        watchdog = threading.Timer(5 * WORK, child.kill)
        watchdog.start()
        try:
            said = child.stderr.read().decode(errors="replace") if child.stderr else ""
            _, status, used = os.wait4(child.pid, 0)
        finally:
            watchdog.cancel()
        child.returncode = os.waitstatus_to_exitcode(status)
        return Outcome(words[0], child.returncode, said, used.ru_utime + used.ru_stime, used.ru_maxrss >> 10)
