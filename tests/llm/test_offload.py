"""There is no GPU to test on, so stand-ins answer for its free memory and make its calls fail."""

from dataclasses import replace

import pytest

from desktop_agent.agent import audit
from desktop_agent.cli.console import Console
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Prompt
from desktop_agent.llm import checks, child, ggml
from desktop_agent.llm.engine import Engine
from desktop_agent.llm.inspection import Build
from desktop_agent.llm.messages import Resources
from desktop_agent.llm.offload import MARGIN_BYTES, Needs, Offloader
from tests.llm import tiny

HELLO = Prompt("planner", "Hello", max_tokens=4)
PLENTY = 8 * 2**30


@pytest.fixture
def on_gpu(monkeypatch, tmp_path):
    def start(free, failing=""):
        monkeypatch.setattr(
            child, "start", lambda _, errors: real("tests.llm.gpu_worker", str(free), failing, errors=errors)
        )
        return Engine.of("hybrid", threads=1, models_folder=tmp_path)

    real = child.start
    tiny.write_hybrid_model(tmp_path / "hybrid.gguf")
    monkeypatch.setattr(checks, "inspect_build", lambda: Build("1", True, frozenset()))
    return start


def ask(engine):
    return audit.consulted(engine, HELLO, 0, engine.readings(HELLO, 'root ::= "7"\n', Deadline()))


def doctor(engine, folder):
    return {name: detail for name, _, detail in checks.engine_checks(engine, folder)}


def test_needs_are_read_from_the_file(real_model, tmp_path):
    needs = Needs.of(real_model, 16384)
    assert (len(needs.weights), needs.context, needs.cache[:2]) == (31, 8192, (0, 3 * 64 * 2 * 2))
    assert sum(needs.weights) == pytest.approx(real_model.stat().st_size, rel=0.02)
    assert Needs.of(tiny.write_hybrid_model(tmp_path / "hybrid.gguf"), 256).cache == (0, 256, 0)


def test_ggml_tells_of_its_devices(monkeypatch):
    monkeypatch.setattr(ggml, "_DEDICATED", 0)  # The processor, which every machine has.
    assert [bool(card.name and card.free) for card in ggml.cards()] == [True]


def test_the_layers_that_fit_are_chosen_unless_the_settings_say(real_model, tmp_path, monkeypatch):
    def layers(spare, file=real_model, loaded=None, **settings):
        monkeypatch.setattr(ggml, "cards", lambda: [ggml.Card("Stand-in", MARGIN_BYTES + spare)])
        return offloader.layers(file, replace(Resources(), **settings), loaded or {})

    monkeypatch.setattr(ggml, "has_gpu", lambda: True)
    offloader, needs = Offloader(lambda _: None), Needs.of(real_model, 8192)
    three = needs.scratch + sum(needs.weights[:3]) + 2 * needs.cache[1] * 8192
    assert [layers(spare) for spare in (0, three - 1, three)] == [0, 2, 3]
    assert layers(three, context=1024) > 3
    assert (layers(0, gpu_layers=5), layers(PLENTY, gpu_layers=0), layers(PLENTY)) == (5, 0, 31)
    (second := tmp_path / "second.gguf").symlink_to(real_model)
    assert layers(three, second, {real_model: 1024}) == 0, "the first one's context has yet to grow"
    assert layers(three, second, {real_model: 8192}) == 3


@pytest.mark.parametrize("failing", ["llama_model_load_from_file", "llama_init_from_model", "llama_decode"])
def test_what_fails_on_the_gpu_goes_on_with_the_processor_and_says_so_once(on_gpu, failing, capsys):
    with on_gpu(PLENTY, failing) as engine:
        calls = [ask(engine), ask(engine)]
        console = Console(engine)
        for call in calls:
            console(call)
        assert ([call.output for call in calls], engine.place("planner")) == (["7", "7"], "")
    assert capsys.readouterr().err.count("The GPU failed, so models run on the processor") == 1


def test_doctor_tells_what_is_on_the_gpu_and_that_it_has_failed(on_gpu, tmp_path):
    with on_gpu(PLENTY) as engine:
        found = doctor(engine, tmp_path)
        assert ("3 of 3 layers on Stand-in" in found["planner model"], "GPU" in found) == (True, False)
        engine._worker.process.kill()
        assert "The GPU failed" in ask(engine).warning
        assert "It failed on" in doctor(engine, tmp_path)["GPU"]


def test_a_full_gpu_is_left_alone(on_gpu, tmp_path):
    with on_gpu(MARGIN_BYTES, "llama_decode") as engine:
        assert "too little free memory for hybrid" in doctor(engine, tmp_path)["GPU"]


def test_a_damaged_model_is_not_blamed_on_the_gpu(on_gpu, tmp_path):
    with on_gpu(PLENTY) as engine:
        (tmp_path / "hybrid.gguf").write_bytes(b"GGUF and no more")
        with pytest.raises(Failed, match="add it again"):
            ask(engine)
        assert not engine.take_warning()


def test_doctor_names_the_instructions_that_the_build_lacks(monkeypatch, tmp_path):
    monkeypatch.setattr(checks, "inspect_build", lambda: Build("1", False, frozenset({"AVX"})))
    monkeypatch.setattr(checks, "cpu_flags", lambda: {"avx", "avx2", "avx_vnni"})
    assert "lacks AVX2, AVX_VNNI, which" in doctor(Engine(tmp_path, {}), tmp_path)["llama.cpp"]
