"""The model's process is killed, or a file of weights is damaged. Only copies are harmed."""

import hashlib
import json
import os
import shutil
from functools import partial
from pathlib import Path

import pytest

from desktop_agent.app import checkup
from desktop_agent.app.config import load_config
from desktop_agent.app.models import stock
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import data_folder
from desktop_agent.core.model import Prompt
from desktop_agent.desktop import ocr
from desktop_agent.llm import engine, hub
from desktop_agent.llm.adapters import shipped_adapter
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.convert import write_gguf
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.library import Library
from tests.conftest import MODELS
from tests.faults.conftest import FILED, PDFS, statuses
from tests.llm import tiny
from tests.llm.hub import mock_hub

MOVE = "run 'move the pdfs in Downloads to Documents' --yes"


def flip(file, unseen=False):
    """Among the weights. Rot leaves the date as it was."""
    before, content = file.stat(), bytearray(file.read_bytes())
    content[-len(content) // 10] ^= 0x40
    file.write_bytes(content)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns + (not unseen)))


def configure(text):
    (data_folder() / "config.toml").write_text(f"[model]\nthreads = 1\n{text}")


@pytest.fixture
def folder(home, tmp_path, monkeypatch):
    monkeypatch.setenv("DESKTOP_AGENT_MODELS", str(made := tmp_path / "models"))
    made.mkdir()
    return made


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    place = tmp_path_factory.mktemp("original")
    write_gguf(tiny.write_safetensors_model(place / "tiny"), file := place / "tiny.gguf")
    return file


def test_a_killed_worker_is_replaced_once_without_a_word(service, call, home, monkeypatch):
    begin, kills = engine._Worker.begin, [True] * 3

    def killed(worker, request):
        begin(worker, request)
        if kills and kills.pop():
            worker.process.kill()

    monkeypatch.setattr(engine._Worker, "begin", killed)
    configure("")
    home.add(*PDFS)
    code, told = call(MOVE)
    assert (code, "process ended (Killed)" in told["answer"], len(kills)) == (1, True, 1)
    code, told = call(MOVE)
    assert (code, "process" in told["answer"], kills, home.files()) == (0, False, [], FILED)
    assert statuses(call) == ["done", "failed"]


def test_a_damaged_model_is_found_refused_and_mended(folder, original, service, call):
    configure("name = 'tiny'")
    assert call(f"models add {original}")[0] == 0
    flip(file := folder / "tiny.gguf", unseen=True)
    planner = next(each for each in checkup._models() if each.name == "planner model")
    assert (planner.works, planner.needs_download, "is damaged" in planner.detail) == (False, True, True)
    assert stock.lacking(load_config(data_folder()))[0].source == "tiny"
    assert "`desktop-agent models add FILE --name tiny` mends it" in call(MOVE)[1]["answer"]
    assert (call(f"models add {original}")[0], file.read_bytes()) == (0, original.read_bytes())
    assert not Library(folder).lacks(ModelName.parse("tiny"))
    os.truncate(file, file.stat().st_size // 2)
    assert "is damaged" in call(MOVE)[1]["answer"]
    assert statuses(call) == ["failed", "failed"]


def test_a_damaged_download_is_fetched_again_and_kept_until_then(folder, original):
    with mock_hub() as served:
        library = Library(folder, endpoint=served.url)
        # As an earlier version left it, with no hash kept.
        (file := library.path("some/model")).write_bytes(half := original.read_bytes()[:-5000])
        with pytest.raises(Failed, match="Could not fetch"):
            library.add("some/model")
        assert file.read_bytes() == half
        served.repos["some/model"] = {"model-Q4_K_M.gguf": original.read_bytes()}
        library.add("some/model")
        flip(file, unseen=True)
        library.add("some/model")
    assert file.read_bytes() == original.read_bytes()


def test_a_worker_does_not_go_on_with_a_file_that_was_replaced(folder, original):
    shutil.copy(original, folder)
    with engine.Engine.of("tiny", threads=1) as model:
        model.warm(Prompt("reader", "Hello."), Deadline())
        (folder / "new").write_bytes(b"GGUF and no more")
        (folder / "new").replace(folder / "tiny.gguf")
        with pytest.raises(Failed, match="Could not load"):
            model.warm(Prompt("reader", "Hello."), Deadline())


def test_a_damaged_adapter_is_refused(call, tmp_path):
    shipped = shipped_adapter("planner").file
    shutil.copy(shipped.with_suffix(".json"), tmp_path / "mine.json")
    flip(Path(shutil.copy(shipped, tmp_path / "mine.gguf")))
    configure(f"[model.planner]\nadapter = {json.dumps(str(tmp_path / 'mine.gguf'))}")
    code, told = call(MOVE)
    assert (code, "mine.gguf is damaged" in told["answer"], statuses(call)) == (1, True, ["failed"])


def test_each_shipped_adapter_has_its_hash():
    for adapter in filter(None, map(shipped_adapter, engine.ROLES)):
        assert adapter.sha256 == hashlib.sha256(adapter.file.read_bytes()).hexdigest()


def test_a_damaged_embedder_is_done_without_until_it_is_mended(folder, call, monkeypatch):
    embedder = Embedder(folder)
    shutil.copytree(MODELS / embedder.name, embedder.folder)
    files = {name: (embedder.folder / Path(name).name).read_bytes() for name in embedder.checksums}
    assert embedder.is_installed
    flip(embedder.folder / "model_quantized.onnx", unseen=True)
    assert (embedder.is_sound(afresh=True), embedder.is_installed) == (False, False)
    assert call("memory add 'my manager is Ann'")[0] == 0
    with mock_hub() as served:
        served.repos[embedder.repo], served.instead = files, files["onnx/model_quantized.onnx"]
        monkeypatch.setattr(hub, "Hub", partial(hub.Hub, endpoint=served.url))
        monkeypatch.setattr(hub, "try_to_load_from_cache", lambda *_, **__: None)
        embedder.fetch(print)
    assert embedder.is_installed


def test_a_damaged_text_recognizer_is_refused(tmp_path):
    listed = next(each for each in ocr.files("rapidocr") if "_cls" in each.name and each.suffix == ".onnx")
    copy = shutil.copy(listed.locate(), tmp_path / listed.name)
    ocr._require_sound({copy})
    flip(copy)
    with pytest.raises(Failed, match="is damaged"):
        ocr._require_sound({copy})
