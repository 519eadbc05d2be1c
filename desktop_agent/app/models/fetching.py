"""Adds a model in a child process, for a face that must stay quick and small, and be able to cancel."""

import json
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import asdict
from typing import BinaryIO

from desktop_agent.app.models.stock import Part, searchers
from desktop_agent.core.errors import AgentError, Failed, Stopped
from desktop_agent.core.homes import models_folder
from desktop_agent.core.processes import give_way, interrupt, take_stdin
from desktop_agent.llm import child
from desktop_agent.llm.library import Library
from desktop_agent.llm.progress import Progress, Track

_REPORT_SECONDS = 0.1
_TIDYING_SECONDS = 3


def fetch(part: Part, track: Track, stop: threading.Event) -> str:
    """Gives the model's name. After a stop or a break, what has been downloaded is kept for the next try."""
    with tempfile.TemporaryFile() as errors, child.start(__name__, part.source, part.name, errors=errors) as process:
        assert process.stdout
        threading.Thread(target=_end_on, args=(stop, process), daemon=True).start()
        for line in process.stdout:
            with suppress(ValueError):  # A library has printed something.
                match json.loads(line):
                    case {"added": name}:
                        return str(name)
                    case {"error": message, "code": code}:
                        raise Failed(message, code)
                    case {"progress": progress}:
                        track(Progress(**progress))
        if stop.is_set():
            raise Stopped("Stopped.")
        raise Failed(f"Could not add {part.title}: {child.cause_of_death(process.wait(), errors)}.", "download")


def _end_on(stop: threading.Event, process: "subprocess.Popen[bytes]") -> None:
    assert process.stdin
    while not stop.wait(_REPORT_SECONDS):
        if process.poll() is not None:
            return
    process.stdin.close()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_TIDYING_SECONDS)
    process.kill()


class _Reporter:
    def __init__(self) -> None:
        self._stage, self._at = "", 0.0

    def __call__(self, progress: Progress) -> None:
        if progress.stage == "convert":
            give_way()  # It takes every core, and the user is still at work.
        if progress.stage != self._stage or time.monotonic() - self._at >= _REPORT_SECONDS:
            self._stage, self._at = progress.stage, time.monotonic()
            _send(progress=asdict(progress))


def _send(**message: object) -> None:
    with suppress(OSError):  # The parent has gone, and the interrupt that tidies up is on its way.
        print(json.dumps(message), flush=True)


def _interrupt_with_parent(stdin: BinaryIO) -> None:
    """Unlike an exit, an interrupt clears away a half-made conversion."""
    stdin.read(1)
    interrupt()


def _add(source: str, name: str) -> str:
    for searcher in (each for each in searchers() if each.name == source):
        searcher.fetch(lambda _: None, _Reporter())
        return source
    return str(Library(models_folder(), lambda _: None, track=_Reporter()).add(source, name or None))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        threading.Thread(target=_interrupt_with_parent, args=(take_stdin(),), daemon=True).start()
        try:
            _send(added=_add(*sys.argv[1:]))
        except (AgentError, OSError) as error:
            _send(error=str(error), code=getattr(error, "code", "usage"))
