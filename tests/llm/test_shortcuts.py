"""What makes the engine quick must not change what it writes."""

import threading

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.model import Prompt
from desktop_agent.llm import cores, decoding
from desktop_agent.llm.engine import Engine
from desktop_agent.llm.guessing import Guesser
from desktop_agent.llm.merging import merge, merged_path
from desktop_agent.llm.messages import Resources
from desktop_agent.llm.runtime import Runtime
from tests.llm import tiny

COUNT = "one, two, three, four, five, six, seven, eight, nine, ten"
FORKED = 'root ::= [a-z] "01234567899876543210"\n'


@pytest.fixture
def runtime(request, real_model, tiny_gguf):
    return Runtime(real_model if getattr(request, "param", "") else tiny_gguf, Resources(threads=1), threading.Event())


@pytest.fixture
def passes(runtime, monkeypatch):
    made, evaluate = [], runtime._evaluate
    monkeypatch.setattr(runtime, "_evaluate", lambda tokens, scored=1: (made.append(tokens), evaluate(tokens, scored)))
    runtime.begin(None, 100, 100)
    return made


@pytest.mark.parametrize("runtime", ["real"], indirect=True)
def test_a_copy_is_written_in_few_passes(runtime, passes):
    reading = decoding.stream(runtime, runtime.vocabulary.plain(f"{COUNT}. Again: one, two,"), 15, lambda _: None)
    assert reading.text == COUNT.removeprefix("one, two, ")
    assert len(passes) < 9


@pytest.mark.parametrize(("start", "count"), [("0123456789", 1), ("01234x", 6), ("nonsense", 11)])
def test_a_guessed_start_is_only_ever_a_guess(runtime, passes, start, count):
    prompt, grammar = runtime.vocabulary.plain("Count:"), 'root ::= "0123456789"\n'
    assert decoding.readings(runtime, prompt, grammar, 60, 0, start)[0].text == "0123456789"
    assert len(passes) == count


def test_a_rival_follows_the_best_reading_in_one_pass_and_a_faint_one_is_not_sought(runtime, passes):
    prompt = runtime.vocabulary.plain("The colour of the car is")
    alone = decoding.readings(runtime, prompt, FORKED, 60, 3, least=1000)
    own = len(passes)
    best, rival = decoding.readings(runtime, prompt, FORKED, 60, 1)
    assert [each.text for each in alone] == [best.text] != [rival.text]
    assert len(passes) - 2 * own < own / 2


def test_a_guess_needs_a_run_behind_it_and_one_ahead():
    guesser = Guesser(range(40), sure_after=3)
    guesses = [list(guesser.guess(written)) for written in ([], [9, 4, 5], [3, 4, 5], [35, 36, 37], range(12))]
    assert guesses == [[], [], [*range(6, 13)], [], [*range(12, 35)]]


@pytest.mark.parametrize(("running", "threads"), [(1, 4), (5, 4), (6, 3), (30, 1), (0, 4)])
def test_no_two_threads_are_given_one_core(tmp_path, monkeypatch, running, threads):
    (load := tmp_path / "loadavg").write_text(f"0.5 0.5 0.5 {running}/300 99\n")
    monkeypatch.setattr(cores, "_LOAD", load)
    monkeypatch.setattr("os.cpu_count", lambda: 8)
    assert (cores.free_cores(4), "GOMP_SPINCOUNT" in cores.way_of_waiting()) == (threads, bool(running))


def test_a_merged_adapter_reads_as_the_adapter_does_and_is_only_a_cache(tiny_gguf, tmp_path):
    def chances():
        with Engine.of("tiny", adapter, threads=1, models_folder=weights) as engine:
            found = engine.readings(Prompt("planner", "pick"), "root ::= [0-9]\n", Deadline(), rivals=1)
            return {each.text: each.probability for each in found}, engine.identity("planner")

    weights, adapter = tmp_path, tiny.write_adapter(tmp_path / "planner.gguf", 5, tiny.WIDTH, "tiny")
    (base := weights / "tiny.gguf").symlink_to(tiny_gguf)
    applied, identity = chances()
    assert merge(weights, base, adapter)
    merged, same = chances()
    assert (merged, same) == (pytest.approx(applied, rel=0.05), identity) and merged != applied
    merged_path(weights, base, adapter).write_bytes(b"rotten")
    assert chances()[0] == applied
    tiny.write_adapter(adapter, 0, tiny.WIDTH, "tiny")
    assert chances()[0] != pytest.approx(applied, rel=0.05)
    assert not merge(weights, base, tiny.write_adapter(tmp_path / "other.gguf", strength=1))
