"""An editor of the trial's own on a free loopback port, and requests to it."""

import http.client
import json
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from program import WORK, Failed, Program, require


@dataclass
class Editor:
    port: int
    token: str

    def send(self, path: str, body: bytes | None = None, length: int | None = None) -> tuple[int, bytes]:
        """`length` is what the header claims, if that is not the body's."""
        headers = {"Content-Type": "application/json"} | ({} if length is None else {"Content-Length": str(length)})
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=2 * WORK)
        try:
            connection.request("GET" if body is None else "POST", f"/{self.token}/{path}", body, headers)
            response = connection.getresponse()
            return response.status, response.read()
        except (OSError, http.client.HTTPException) as error:
            raise Failed(f"{path} got no answer: {error!r}") from error
        finally:
            connection.close()

    def ask(self, path: str, body: object = None) -> Any:
        status, answer = self.send(path, None if body is None else json.dumps(body).encode())
        require(status == 200, f"{path} gave {status}: {answer[:200]!r}")
        return json.loads(answer)

    def draft(self) -> dict[str, Any]:
        opened = self.ask("api/file")
        require("level" in opened, f"the file does not open: {opened.get('fault')}")
        return {key: opened[key] for key in ("base", "level", "revision")}


@contextmanager
def editing(
    program: Program,
    file: str = "",
    *,
    seconds: int = WORK,
    largest_file: int | None = None,
    is_humble: bool = False,
    through: Sequence[str] = (),
) -> Iterator[Editor]:
    """The editor must still be running at the end, and no thread of it may have panicked."""
    words = f"edit {file} --port 0 --no-open".split()
    with tempfile.TemporaryFile() as errors:
        child = program.start(
            words,
            subprocess.PIPE,
            errors.fileno(),
            seconds=seconds,
            largest_file=largest_file,
            is_humble=is_humble,
            through=through,
        )
        try:
            address = re.search(rb"http://127\.0\.0\.1:(\d+)/(\w+)/", child.stdout.readline() if child.stdout else b"")
            if not address:
                raise Failed("the editor did not start")
            yield Editor(int(address[1]), address[2].decode())
            require(child.poll() is None, "the editor has stopped")
        finally:
            child.kill()
            child.wait()
            errors.seek(0)
            said = errors.read().decode(errors="replace")
            require("panicked" not in said, said[:600])
