import pytest

from desktop_agent.app.config import load_config, model_checks, open_model
from desktop_agent.app.configuring import choose_model
from desktop_agent.core.errors import BadUsage
from desktop_agent.llm import adapters
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.messages import Resources
from desktop_agent.llm.server import ServerModel
from tests.llm import tiny


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    folder = tmp_path / "models" / "adapters"
    folder.mkdir(parents=True)
    monkeypatch.setattr(adapters, "bundled", lambda name: tmp_path / name)
    return tiny.write_adapter(folder / "planner.gguf", 1, base="smollm2-360m@Q8_0")


def settings(folder, text, encoding="utf-8"):
    (folder / "config.toml").write_bytes(text.encode(encoding))
    return load_config(folder)


def runs_on(config, role):
    choice = config.choices()[role]
    return str(choice.model), choice.adapter and choice.adapter.file.name


def test_with_no_file_the_planner_is_ours_and_the_rest_are_the_default(tmp_path, shipped):
    config = load_config(tmp_path)
    assert runs_on(config, "planner") == ("smollm2-360m", "planner.gguf")
    assert list(map(str, config.needed_models())) == ["smollm2-360m", "smollm2-1.7b"]
    assert config.encodings == ("utf_8", "utf_16", "gb18030", "cp1252")
    assert open_model(config, tmp_path / "empty").training("planner").doubt == 0.25
    shipped.unlink()
    assert runs_on(config, "planner") == ("smollm2-1.7b", None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[model]\nname = "qwen3.5-4b"', ("qwen3.5-4b", None)),
        ('[model.planner]\nname = "smollm2-1.7b"', ("smollm2-1.7b", None)),
        ('[model.planner]\nname = "smollm2-360m:F16"', ("smollm2-360m:F16", "planner.gguf")),
        ('[model.planner]\nadapter = "none"', ("smollm2-1.7b", None)),
        ('[model]\nname = "qwen3.5-4b"\n[model.planner]\nadapter = "mine.gguf"', ("smollm2-135m", "mine.gguf")),
        ('[model.reader]\nname = "qwen3.5-4b"', ("smollm2-360m", "planner.gguf")),
    ],
)
def test_the_planners_model_and_adapter(tmp_path, text, expected):
    tiny.write_adapter(tmp_path / "mine.gguf", 1)
    assert runs_on(settings(tmp_path, text), "planner") == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    config = settings(tmp_path, '[model]\r\nthreads = 3\r\n[files]\r\nencodings = ["UTF-8", "sjis"]\r\n', encoding)
    assert (config.resources, config.encodings) == (Resources(threads=3), ("utf_8", "shift_jis"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[model", "Expected"),
        ("[modle]", "modle is not a setting. The choices are model"),
        ("model = 3", "must be a section"),
        ("[model]\nthreads = 0", "threads must be a whole number"),
        ('[model]\nthreads = "2"', "without quotes"),
        ("```toml\n[model]\n```", "Take out the ``` lines"),
        ("[model]\nthreads =\u00a02", "no-break"),
        ("[model]\nname = “smollm2-360m”", "curly quotes"),
        ('[model.planner]\nadapter = "C:\\Users\\a.gguf"', "single quotes"),
        ("[model]\nthreads = true", "threads must be a whole number"),
        ("[model]\nname = 3", "name must be text"),
        ('[model]\nname = "a b"', "not a model's name"),
        ('[model]\nserver_url = "localhost:8080"', "server_url must be an address"),
        ('[model]\nserver_url = "http://localhost:port"', "server_url must be an address"),
        ('[model.planner]\nadaptor = "x"', r"\[model.planner\] adaptor is not a setting"),
        ('[files]\nencodings = "utf_8"', "must be a list"),
        ('[files]\nencodings = ["hex"]', "not a text encoding"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, text, message):
    with pytest.raises(BadUsage, match=f"config.toml: .*{message}"):
        settings(tmp_path, text)


@pytest.mark.parametrize("card", ["", "[]", '{"base": "smollm2-360m"}'])
def test_an_adapter_needs_its_description(tmp_path, shipped, card):
    shipped.with_suffix(".json").write_text(card)
    with pytest.raises(BadUsage, match=r"planner\.json"):
        open_model(load_config(tmp_path), tmp_path)


def test_a_server_needs_no_local_model(tmp_path):
    config = settings(tmp_path, '[model]\nserver_url = "http://127.0.0.1:8080"')
    assert isinstance(open_model(config, tmp_path), ServerModel)
    assert not config.needed_models()


@pytest.mark.parametrize(
    "text",
    [
        "[model]\nthreads = 2 # mine\n[model.planner]\nadapter = 'none'\n",
        "model = { threads = 2 } # mine\n",
        "[model.planner]\nadapter = 'none'\n[files]\n[model]\nthreads = 2 # mine",
    ],
)
def test_choosing_a_model_keeps_the_rest_of_the_file(tmp_path, text):
    settings(tmp_path, text)
    choose_model(tmp_path, ModelName.parse("qwen3.5-9b"), "reader")
    assert runs_on(load_config(tmp_path), "reader") == ("qwen3.5-9b", None)
    choose_model(tmp_path, ModelName.parse("qwen3.5-4b"), None)
    assert list(map(str, load_config(tmp_path).needed_models())) == ["qwen3.5-4b"]
    choose_model(tmp_path, None, None)
    assert runs_on(load_config(tmp_path), "planner") == ("smollm2-360m", "planner.gguf")
    assert load_config(tmp_path).resources.threads == 2
    assert "# mine" in (tmp_path / "config.toml").read_text()


def test_a_layout_that_cannot_be_edited_is_left_alone(tmp_path):
    before = settings(tmp_path, "model.threads = 2\nmodel.planner.adapter = 'none'\n")
    with pytest.raises(BadUsage, match="by hand"):
        choose_model(tmp_path, ModelName.parse("qwen3.5-9b"), "reader")
    assert load_config(tmp_path) == before


def test_doctor_runs_each_model_and_names_the_missing_one(tmp_path, weights):
    config = settings(tmp_path, '[model]\nname = "smollm2-135m"\nthreads = 1\n[model.checker]\nname = "qwen3.5-4b"')
    checks = model_checks(config, weights)
    assert [ability for ability, ok, _ in checks if not ok] == ["checker model"]
    assert "models add qwen3.5-4b" in checks[-1][2]
