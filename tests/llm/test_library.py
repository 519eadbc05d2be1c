import json
import shutil
from functools import partialmethod

import pytest

from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.llm import catalog as catalog_module
from desktop_agent.llm.catalog import Catalog, Entry, ModelName, Source, catalog
from desktop_agent.llm.convert import write_gguf
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.hub import Hub
from desktop_agent.llm.library import Library
from tests.llm.hub import mock_hub


@pytest.fixture
def hub():
    with mock_hub() as state:
        yield state


@pytest.fixture
def library(tmp_path, hub):
    return Library(tmp_path / "models", lambda _: None, hub.url)


def leftovers(tmp_path):
    return [file.name for file in (tmp_path / "models").rglob("*") if file.is_file() and file.suffix != ".lock"]


def use_catalog(monkeypatch, *sources):
    entries = {"tiny": Entry("", "MIT", "Q8_0", 1, False, sources)}
    monkeypatch.setattr(catalog_module, "catalog", lambda: Catalog("tiny", entries))


def test_the_catalog_is_whole():
    assert ModelName.parse(catalog().default).file == "smollm2-1.7b@Q4_K_M.gguf"
    assert all(entry.sources and entry.licence and entry.megabytes for entry in catalog().models.values())


def test_each_model_has_one_name():
    spellings = ["smollm2-360m", "SmolLM2-360M", "smollm2-360m:q8_0", "smollm2-360m@Q8_0"]
    assert {str(ModelName.parse(text)) for text in spellings} == {"smollm2-360m"}
    assert ModelName.parse("smollm2-360m@F16").file == "smollm2-360m@F16.gguf"


@pytest.mark.parametrize("what", ["nonsense", "./missing", "missing.gguf", "a/../../b", ""])
def test_what_names_no_model_is_bad_usage(library, what):
    with pytest.raises(BadUsage):
        library.add(what)


def test_a_repo_gives_its_fitting_gguf(library, hub, tiny_gguf, tmp_path):
    data = tiny_gguf.read_bytes()
    hub.repos["me/tiny"] = {"t-Q8_0.gguf": b"other", "t-Q4_K_M.gguf": data, "mmproj-Q4_K_M.gguf": b"eyes"}
    name = library.add("me/tiny")
    assert library.path(name).read_bytes() == data
    assert library.add("me/tiny") == name
    assert (library.installed(), hub.ranges) == ([name], [0])
    library.remove("me/tiny")
    assert not leftovers(tmp_path)


def test_a_broken_download_resumes(library, hub, tiny_gguf):
    data = tiny_gguf.read_bytes()
    hub.repos["me/tiny"], hub.instead = {"t.gguf": data}, data[:5000]
    with pytest.raises(Failed, match="Trying again resumes"):
        library.add("me/tiny")
    assert not library.installed()
    hub.instead = None
    assert library.path(library.add("me/tiny")).read_bytes() == data
    assert hub.ranges == [0, 5000]


def test_a_large_download_tells_its_progress_without_a_terminal(hub, tiny_gguf, tmp_path, capsys):
    hub.repos["me/tiny"] = {"t.gguf": tiny_gguf.read_bytes() + bytes(11 * 10**6)}
    Library(tmp_path / "models", endpoint=hub.url).add("me/tiny")
    printed = capsys.readouterr()
    assert (printed.out, "100%" in printed.err) == ("", True)


def test_a_corrupt_download_is_discarded(library, hub, tmp_path):
    hub.repos["me/tiny"], hub.instead = {"t.gguf": b"right"}, b"wrong"
    with pytest.raises(Failed, match="wrong checksum"):
        library.add("me/tiny")
    assert not leftovers(tmp_path)


def test_safetensors_are_converted_when_the_gguf_is_closed(library, hub, tiny_folder, tiny_gguf, monkeypatch):
    use_catalog(monkeypatch, Source("me/tiny-GGUF", "t.gguf"), Source("me/tiny"))
    hub.repos["me/tiny"] = {file.name: file.read_bytes() for file in tiny_folder.iterdir()}
    assert library.path(library.add("tiny")).read_bytes() == tiny_gguf.read_bytes()


def test_weights_that_differ_from_the_catalogs_are_refused(library, hub, monkeypatch):
    use_catalog(monkeypatch, Source("me/tiny", sha256="0" * 64))
    hub.repos["me/tiny"] = {"model.safetensors": b"changed"}
    with pytest.raises(Failed, match="no longer holds the weights"):
        library.add("tiny")


def test_an_unknown_repo_suggests_bringing_the_file(library):
    with pytest.raises(Failed, match=r"HTTP 403.*models add FILE"):
        library.add("me/nothing")


def test_a_local_file_is_copied_and_never_replaces_another(library, tiny_gguf, tmp_path):
    file = shutil.copy(tiny_gguf, tmp_path / "My Model.gguf")
    assert str(library.add(str(file))) == "My-Model"
    file.write_bytes(b"something else")
    with pytest.raises(BadUsage, match="installed already"):
        library.add(str(file))
    assert library.path("My-Model").read_bytes() == tiny_gguf.read_bytes()


def test_half_a_file_is_not_added(library, tiny_gguf, tmp_path):
    (tmp_path / "half.gguf").write_bytes(tiny_gguf.read_bytes()[:-9000])
    with pytest.raises(Failed, match="not a model"):
        library.add(str(tmp_path / "half.gguf"))
    assert not leftovers(tmp_path)


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("config.json", lambda data: data.replace(b"llama", b"bert"), "architecture is bert"),
        ("tokenizer.json", lambda data: data.replace(b"ByteLevel", b"Metaspace"), "tokenizer"),
        ("model.safetensors", lambda data: data[:-100], "cut short"),
    ],
)
def test_a_folder_that_cannot_be_converted_says_why(library, tiny_folder, tmp_path, file, change, message):
    folder = shutil.copytree(tiny_folder, tmp_path / "source")
    (folder / file).write_bytes(change((folder / file).read_bytes()))
    with pytest.raises(Failed, match=message):
        library.add(str(folder))
    assert not leftovers(tmp_path)


@pytest.mark.parametrize("key", ["rope_type", "type"])
def test_llama3s_position_scaling_is_kept_by_either_of_its_names(tiny_folder, tmp_path, key):
    config = shutil.copytree(tiny_folder, tmp_path / "source") / "config.json"
    scaling = {"factor": 8, "low_freq_factor": 1, "high_freq_factor": 4, "original_max_position_embeddings": 512}
    config.write_text(json.dumps(json.loads(config.read_text()) | {"rope_scaling": {key: "llama3", **scaling}}))
    write_gguf(config.parent, made := tmp_path / "made.gguf")
    assert b"rope_freqs.weight" in made.read_bytes()


def test_a_small_model_that_cannot_be_fetched_says_what_to_try(hub, tmp_path, monkeypatch):
    monkeypatch.setattr(Hub, "__init__", partialmethod(Hub.__init__, endpoint=hub.url))
    with pytest.raises(Failed, match=r"Could not fetch Xenova/.*HTTP 403.*models add --from"):
        Embedder(tmp_path).fetch(print)
