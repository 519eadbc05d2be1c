"""Against a real llama-server on loopback, with a model of random weights: only the grammar makes it say sense."""

import os
import re
import subprocess
import time
from pathlib import Path

import pytest

from desktop_agent.agent import syntax
from desktop_agent.agent.grammar import grammar
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Stopped
from desktop_agent.core.model import Prompt
from desktop_agent.llm.checks import server_check
from desktop_agent.llm.server import ServerModel
from desktop_agent.skills import built_in

# Found at import, before any fixture moves the home folder.
PROGRAM = Path(
    os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "desktop-agent/llama-server/bin/llama-server"
)


@pytest.fixture(scope="module")
def url(tiny_gguf, tmp_path_factory):
    assert PROGRAM.is_file(), "installer/test.sh installs the llama-server that these tests need"
    log = tmp_path_factory.mktemp("llama-server") / "log"
    options = "--host 127.0.0.1 --port 0 --api-key sesame --threads 1 --parallel 1 --ctx-size 1024"
    # For free text, which would otherwise be random bytes, and no UTF-8.
    command = [PROGRAM, "--model", tiny_gguf, *options.split(), "--grammar", "root ::= [a-z]{500}"]
    with log.open("w") as out, subprocess.Popen(command, stdout=out, stderr=out, env={"HOME": log.parent}) as process:
        try:
            while not (address := _ready(log.read_text(errors="replace"))):
                assert process.poll() is None, log.read_text(errors="replace")
                time.sleep(0.05)
            yield address
        finally:
            process.kill()


def _ready(log):
    found = re.search(r"listening on (http://127\.0\.0\.1:[1-9]\d*)", log)
    return found and found[1]


@pytest.fixture
def server(url):
    return ServerModel(url, find_key=lambda: "sesame")


def test_doctor_finds_that_it_follows_grammars(server):
    _, works, detail = server_check(server)
    assert (works, detail.endswith("It follows grammars.")) == (True, True), detail


def test_it_takes_the_planners_grammar(server):
    rules = grammar({"open": built_in()["open"]}, "打开 a.txt", one_call=True)
    [reading] = server.readings(Prompt("planner", "打开 a.txt", "Plan.", (("a", "b"),)), rules, Deadline())
    assert (reading.finished, syntax.parse(reading.text).steps[0].skill) == (True, "open")


def test_output_at_the_token_limit_is_unfinished(server):
    [reading] = server.readings(Prompt("reader", "Hi", max_tokens=3), 'root ::= "x"{50}\n', Deadline())
    assert (reading.text, reading.finished) == ("xxx", False)


def test_a_stream_can_be_stopped_and_the_server_goes_on(server):
    deadline = Deadline()
    with pytest.raises(Stopped):
        server.stream(Prompt("reader", "Hi", max_tokens=900), lambda _: deadline.stop.set(), deadline)
    assert server_check(server)[1]


def test_a_wrong_key_and_a_long_prompt_are_named(url, server):
    with pytest.raises(Failed, match="did not accept the key"):
        ServerModel(url, key="wrong").stream(Prompt("reader", "Hi"), print, Deadline())
    with pytest.raises(Failed, match="too long"):
        server.stream(Prompt("reader", "x" * 2000), print, Deadline())
