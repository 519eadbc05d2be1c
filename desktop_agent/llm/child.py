"""Starts the processes that hold llama.cpp, whose assertions would otherwise end the whole app."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import IO

from desktop_agent.core.errors import Failed, TimedOut
from desktop_agent.core.processes import detached, take_stdin
from desktop_agent.llm.cores import way_of_waiting


def start(module: str, *arguments: str, errors: IO[bytes]) -> "subprocess.Popen[bytes]":
    """The child must exit when its stdin closes: that is how it dies with its parent, however the parent ends."""
    paths = [str(Path(__file__).resolve().parents[2]), os.environ.get("PYTHONPATH", "")]
    environment = {
        **way_of_waiting(),
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        "GGML_NO_BACKTRACE": "1",  # Or an abort launches gdb.
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONIOENCODING": "utf-8:backslashreplace",
    }
    return subprocess.Popen(
        # -P keeps the user's current folder, which may hold any numpy.py, off the import path.
        [sys.executable, "-P", "-m", module, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        env=environment,
        **detached(),
    )


def run(module: str, *arguments: str, timeout: float | None = None) -> str:
    """What the child printed. It may print only a little, since nothing is read until it ends."""
    with tempfile.TemporaryFile() as errors, start(module, *arguments, errors=errors) as process:
        try:
            status = process.wait(timeout)
        except subprocess.TimeoutExpired:
            raise TimedOut("llama.cpp did not answer in time.") from None
        finally:
            process.kill()
        if status:
            raise Failed(cause_of_death(status, errors), code="model")
        assert process.stdout
        return process.stdout.read().decode().replace("\r\n", "\n")


def cause_of_death(status: int, errors: IO[bytes]) -> str:
    errors.seek(max(0, errors.seek(0, os.SEEK_END) - 2000))
    last_words = errors.read().decode(errors="replace").strip().splitlines()[-1:]
    if status < 0:
        return ": ".join([signal.strsignal(-status) or f"signal {-status}", *last_words])
    return last_words[0] if last_words else f"exit status {status}"


def exit_with_parent() -> None:
    """For a child that has no other use for its stdin."""
    stdin = take_stdin()

    def watch() -> None:
        stdin.read(1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
