import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil
import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Stopped, TimedOut
from desktop_agent.core.model import Prompt, Training
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.engine import Choice, Engine
from desktop_agent.llm.messages import Resources
from tests.llm import tiny

CAPITAL = Prompt(
    "planner",
    "France",
    "Name the capital city of each country.",
    (("Japan", "Tokyo"), ("Italy", "Rome"), ("Egypt", "Cairo")),
    max_tokens=20,
)
CITIES = 'root ::= "Berlin" | "Paris" | "Madrid"\n'
LONG = Prompt("planner", "Go on.", "Count: " + "one two three four " * 1500, max_tokens=8)
DIGITS = "root ::= [0-9] [0-9]\n"


@pytest.fixture(scope="module")
def engine(tmp_path_factory, real_model):
    folder = tmp_path_factory.mktemp("weights")
    (folder / real_model.name).symlink_to(real_model)
    with small(folder) as shared:
        yield shared


def small(folder, adapter=None):
    return Engine.of("smollm2-135m", adapter, threads=1, models_folder=folder)


def best(engine, prompt=CAPITAL, grammar=CITIES):
    return engine.readings(prompt, grammar, Deadline())[0]


def worker(engine):
    return psutil.Process(engine._worker.process.pid)


def test_it_answers_within_the_grammar(engine):
    reading = best(engine)
    assert (reading.text, reading.finished) == ("Paris", True)
    assert 0.5 < reading.probability <= 1


def test_the_grammar_wins_however_unlikely_its_text(engine):
    reading = best(engine, grammar='root ::= "下载 ¤"\n')
    assert (reading.text, reading.finished) == ("下载 ¤", True)


def test_rivals_are_distinct_and_sorted(engine):
    prompt = Prompt("planner", "Say a random two-digit number.", max_tokens=8)
    readings = engine.readings(prompt, DIGITS, Deadline(), rivals=3)
    chances = [reading.probability for reading in readings]
    assert len({reading.text for reading in readings}) == 4
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) <= 1
    assert best(engine, prompt, DIGITS) in readings


def test_with_no_close_call_rivals_cost_nothing(engine):
    best(engine)
    best(engine, grammar='root ::= "7"\n')
    alone = engine.evaluated
    (reading,) = engine.readings(CAPITAL, 'root ::= "7"\n', Deadline(), rivals=3)
    assert (reading.probability, engine.evaluated) == (pytest.approx(1), alone)


def test_an_earlier_request_does_not_sway_a_later_one(engine):
    first = best(engine)
    best(engine, replace(CAPITAL, text="France or Spain"))
    best(engine, Prompt("reader", "Something else"))
    assert best(engine) == first


def test_output_that_was_cut_short_says_so(engine):
    assert not best(engine, replace(CAPITAL, max_tokens=3), "root ::= [0-9]{4}\n").finished
    assert best(engine, replace(CAPITAL, max_tokens=4), "root ::= [0-9]{4}\n").finished
    assert not engine.stream(Prompt("reader", "Tell me a story.", max_tokens=3), lambda _: None, Deadline()).finished


def test_free_text_arrives_piece_by_piece(engine):
    pieces = []
    reading = engine.stream(
        Prompt("reader", "What is the capital of France?", max_tokens=12), pieces.append, Deadline()
    )
    assert "Paris" in reading.text
    assert len(pieces) > 1
    assert "".join(pieces) == reading.text


@pytest.mark.parametrize("grammar", ["", 'root ::= "open', "root ::= undefined\n", 'root ::= root "a"\n'])
def test_a_bad_grammar_fails_without_a_crash(engine, grammar):
    best(engine)
    before = worker(engine)
    with pytest.raises(Failed, match="not valid GBNF"):
        best(engine, grammar=grammar)
    assert worker(engine) == before


def test_a_prompt_that_is_too_long_is_refused(engine):
    with pytest.raises(Failed, match=r"too long.*8,192") as raised:
        best(engine, replace(CAPITAL, text="word " * 9000))
    assert raised.value.code == "too_long"


def test_the_prefix_is_computed_once_and_again_if_damaged(weights):
    with small(weights) as engine:
        first, cold = best(engine), engine.evaluated
    with small(weights) as engine:
        assert best(engine) == first
        assert engine.evaluated < cold - 32
    (state,) = (weights / "prefixes").iterdir()
    state.write_bytes(state.read_bytes()[:-4000] + bytes(4000))
    with small(weights) as engine:
        engine.warm(CAPITAL, Deadline())
        assert engine.evaluated >= 32
        assert best(engine) == first


def test_stop_interrupts_prefill(weights):
    deadline = Deadline()
    choices = {"planner": Choice(ModelName.parse("smollm2-135m"))}
    with Engine(weights, choices, Resources(threads=1), say=lambda _: deadline.stop.set()) as engine:
        with pytest.raises(Stopped):
            engine.readings(LONG, CITIES, deadline)
        assert not list(weights.glob("prefixes/*"))
        assert best(engine).text == "Paris"


def test_a_time_limit_interrupts_prefill(engine):
    with pytest.raises(TimedOut):
        engine.readings(LONG, CITIES, Deadline().within(0.3))
    assert best(engine).text == "Paris"


def test_a_frozen_worker_is_replaced(engine):
    best(engine)
    frozen = worker(engine)
    frozen.suspend()
    with pytest.raises(TimedOut):
        engine.readings(CAPITAL, CITIES, Deadline().within(0.1))
    assert not frozen.is_running()
    assert best(engine).text == "Paris"


def test_after_a_crash_the_text_goes_on_where_it_was(engine):
    pieces, first = [], []

    def hear(text):
        pieces.append(text)
        if not first:
            first.append(engine._worker.process.pid)
            os.kill(first[0], signal.SIGKILL)

    reading = engine.stream(Prompt("reader", "Tell me a long story.", max_tokens=20), hear, Deadline())
    assert "".join(pieces).strip() == reading.text.strip()
    assert best(engine).text == "Paris"


def test_an_abandoned_stream_leaves_nothing_for_the_next_call(engine):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        engine.stream(Prompt("reader", "Tell me a long story."), interrupt, Deadline())
    assert best(engine).text == "Paris"


def test_threads_take_turns(engine):
    with ThreadPoolExecutor() as pool:
        texts = pool.map(lambda digit: best(engine, grammar=f'root ::= "{digit}"\n').text, "123")
    assert list(texts) == ["1", "2", "3"]


def test_a_waiting_call_can_be_stopped(engine):
    def ask_meanwhile(_):
        deadline = Deadline()
        threading.Timer(0.05, deadline.stop.set).start()
        engine.readings(CAPITAL, CITIES, deadline)

    with pytest.raises(Stopped):
        engine.stream(CAPITAL, ask_meanwhile, Deadline())


def test_the_worker_ends_with_its_parent(weights):
    script = f"""
import os, pathlib
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.model import Prompt
from desktop_agent.llm.engine import Engine
engine = Engine.of("smollm2-135m", threads=1, models_folder=pathlib.Path({str(weights)!r}))
engine.warm(Prompt("reader", ""), Deadline())
print(engine._worker.process.pid, flush=True)
input()
os._exit(0)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        orphan = psutil.Process(int(parent.stdout.readline()))
        parent.communicate(b"\n")
    deadline = Deadline().within(60)
    try:
        while orphan.status() != psutil.STATUS_ZOMBIE:
            deadline.sleep(0.02)
    except psutil.NoSuchProcess:
        pass


def test_an_adapter_changes_its_own_role_only(engine, weights, tmp_path):
    plain = best(engine, replace(CAPITAL, role="reader"))
    file = tiny.write_adapter(tmp_path / "planner.gguf", strength=0)
    with small(weights, file) as adapted:
        assert adapted.training("planner") == Training({"move": "abc"}, 0.25)
        assert adapted.training("reader") is None
        idle = best(adapted, grammar=DIGITS)
        assert adapted.evaluated < 8, "neither the template nor the prefix is read"
        tiny.write_adapter(file, strength=50)
        active = best(adapted, grammar=DIGITS)
        assert active != idle
        assert best(adapted, replace(CAPITAL, role="reader")) == plain
        assert best(adapted, grammar=DIGITS) == active


def test_an_adapter_for_another_model_is_refused(weights, tmp_path):
    with small(weights, tiny.write_adapter(tmp_path / "other.gguf", strength=1, width=64)) as engine:
        with pytest.raises(Failed, match="was not made for smollm2-135m"):
            best(engine)
        assert best(engine, replace(CAPITAL, role="reader")).text == "Paris"


def test_each_role_has_its_own_model_and_the_context_grows(weights, tiny_gguf):
    (weights / "tiny.gguf").symlink_to(tiny_gguf)
    choices = {"planner": Choice(ModelName.parse("smollm2-135m")), "reader": Choice(ModelName.parse("tiny"))}
    reading = replace(CAPITAL, role="reader")
    with Engine(weights, choices, Resources(threads=1)) as engine:
        first = best(engine, reading, DIGITS)
        assert best(engine).text == "Paris"
        assert best(engine, replace(reading, text="x" * 3000), DIGITS).finished
        assert best(engine, reading, DIGITS).probability == pytest.approx(first.probability, rel=0.05)


def test_a_model_that_cannot_rewind_restores_its_prefix(tmp_path):
    tiny.write_recurrent_model(tmp_path / "mamba.gguf")
    with Engine.of("mamba", threads=1, models_folder=tmp_path) as engine:
        first, cold = best(engine, grammar=DIGITS), engine.evaluated
        readings = engine.readings(CAPITAL, DIGITS, Deadline(), rivals=2)
        assert len(readings) == 3
        assert first in readings
        assert best(engine, grammar=DIGITS) == first
        assert engine.evaluated < cold / 2


def test_a_missing_or_damaged_model_says_what_to_do(tmp_path):
    with small(tmp_path) as engine:
        with pytest.raises(Failed, match="`desktop-agent models add smollm2-135m`"):
            best(engine)
        (tmp_path / "smollm2-135m@Q8_0.gguf").write_bytes(b"GGUF and no more")
        with pytest.raises(Failed, match="add it again"):
            best(engine)
