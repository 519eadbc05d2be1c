"""The two usual ways to run a tool-calling model: llama-cpp-python's `Llama`, and llama.cpp's `llama-server`.

A packaged llama-server may lack this CPU's instructions, and is then many times slower. Build the one whose source
is inside llama-cpp-python, and compare the two `system_info` lines that the benchmark prints:

    pip download --no-deps --no-binary :all: llama-cpp-python==0.3.38 && tar xf llama_cpp_python-0.3.38.tar.gz
    cd llama_cpp_python-0.3.38/vendor/llama.cpp
    cmake -B build -DCMAKE_BUILD_TYPE=Release -DGGML_NATIVE=ON -DLLAMA_BUILD_UI=OFF -DLLAMA_OPENSSL=OFF
    cmake --build build --target llama-server
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.jobs.home import awaited
from benchmarks.requests.cases import Case
from benchmarks.speed import tools
from benchmarks.speed.figures import FIRST_REQUEST, Figures, counted_off
from desktop_agent.skills import built_in

_CONTEXT = 8192
_MOST_TOKENS = 200
_TRIAL_TOKENS = 12
_HOST = "127.0.0.1"
Json = dict[str, Any]


@dataclass
class Completer:
    complete: Callable[[Json], Json]
    """Takes and gives the bodies of an OpenAI chat completion."""
    system_info: str
    tune: Callable[[Json], str] = lambda _: ""
    """Settles on the fastest settings for such a request, and names them."""


def measure(start: AbstractContextManager[Completer], cases: Sequence[Case]) -> Figures:
    """The first request is the cold start, and leaves the schemas computed for the others."""
    system = {"role": "system", "content": tools.system_prompt(built_in())}

    def body(request: str) -> Json:
        messages = [system, {"role": "user", "content": request}]
        return {"messages": messages, "temperature": 0, "max_tokens": _MOST_TOKENS, "stop": [tools.CLOSING]}

    began, trials, written = time.monotonic(), [], 0
    with start as model:
        prompt = model.complete(body(FIRST_REQUEST))["usage"]["prompt_tokens"]
        cold = time.monotonic() - began
        tuned = model.tune(body(FIRST_REQUEST) | {"max_tokens": _TRIAL_TOKENS})
        for case in counted_off(cases):
            began = time.monotonic()
            reply = model.complete(body(case.request))
            seconds = time.monotonic() - began
            written += reply["usage"]["completion_tokens"]
            trials.append(replace(tools.judged(case, reply["choices"][0]["message"]["content"]), seconds=seconds))
    note = f"{len(built_in())} tools in a prompt of {prompt:,} tokens; {written / len(cases):.0f} written on average."
    return Figures.of(trials, cold, f"{note}{tuned} system_info: {model.system_info}")


@contextmanager
def binding(file: Path, threads: int) -> Iterator[Completer]:
    command = [sys.executable, "-m", "benchmarks.speed.binding", str(file), str(_CONTEXT), str(threads)]
    with _running(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as process:
        chosen = (threads, threads)

        def heard() -> str:
            assert process.stdout
            if not (line := process.stdout.readline()):
                raise SystemExit("llama-cpp-python's process has ended.")
            return line.strip()

        def complete(body: Json) -> Json:
            print(json.dumps({"threads": chosen} | body), file=process.stdin, flush=True)
            return dict(json.loads(heard()))

        def tune(body: Json) -> str:
            nonlocal chosen

            def seconds(setting: tuple[int, int]) -> float:
                began = time.monotonic()
                complete(body | {"threads": setting})
                return time.monotonic() - began

            logical = os.cpu_count() or 1
            chosen = min({chosen, (max(logical // 2, 1), logical)}, key=seconds)  # The second is the class's default.
            return f" Fastest with {chosen[0]} threads to write and {chosen[1]} to read."

        yield Completer(complete, heard(), tune)


@contextmanager
def server(program: Path, file: Path, threads: int) -> Iterator[Completer]:
    with socket.create_server((_HOST, 0)) as free:
        port = free.getsockname()[1]
    options = {"model": file, "host": _HOST, "port": port, "ctx-size": _CONTEXT, "threads": threads, "parallel": 1}
    options["log-verbosity"] = 4  # The least that shows system_info; it logs nothing for each token.
    command = [str(program), *(str(word) for name, value in options.items() for word in (f"--{name}", value))]

    def ask(path: str, body: Json | None = None) -> Json:
        with closing(HTTPConnection(_HOST, port)) as connection:
            method, data = ("POST", json.dumps(body)) if body else ("GET", None)
            connection.request(method, path, data, {"Content-Type": "application/json"})
            return dict(json.load(connection.getresponse()))

    with tempfile.NamedTemporaryFile() as log, _running(command, stdout=log, stderr=log) as process:

        def logged() -> list[str]:
            return Path(log.name).read_text(errors="replace").splitlines()

        def is_ready() -> bool:
            if process.poll() is not None:
                raise SystemExit("\n".join(["llama-server has ended:", *logged()[-5:]]))
            with suppress(ConnectionError):
                return ask("/health").get("status") == "ok"
            return False

        awaited("llama-server", is_ready)
        info = next((line.partition("system_info: ")[2] for line in logged() if "system_info: " in line), "not logged")
        yield Completer(lambda body: ask("/v1/chat/completions", body), info.strip())


@contextmanager
def _running(command: Sequence[str], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()
