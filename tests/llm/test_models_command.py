import shutil

import pytest
from typer.testing import CliRunner

from desktop_agent.cli import models
from desktop_agent.core.errors import BadUsage
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.reranking import Reranker
from tests.conftest import MODELS


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs `models ARGS`, and gives the value that --json would print."""
    monkeypatch.setenv("DESKTOP_AGENT_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("DESKTOP_AGENT_MODELS", str(tmp_path / "weights"))
    (tmp_path / "weights").mkdir()
    for small in (Embedder(MODELS), Reranker(MODELS)):  # Or `models add` would download them.
        (tmp_path / "weights" / small.name).symlink_to(small.folder)
    values = []
    monkeypatch.setattr(models, "emit", lambda value, text: values.append(value))

    def run(*arguments):
        assert CliRunner().invoke(models.app, arguments, catch_exceptions=False).exit_code == 0
        return values.pop()

    return run


def test_a_model_is_added_chosen_listed_and_removed(command, tiny_gguf):
    assert command("add", str(tiny_gguf), "--name", "mine")[0]["name"] == "mine"
    assert command("use", "mine", "--role", "reader")["reader"] == {"model": "mine", "adapter": None}
    rows = {row["name"]: row for row in command("list")}
    assert (rows["mine"]["installed"], rows["mine"]["roles"]) == (True, ["reader"])
    assert (rows["qwen3.5-4b"]["installed"], rows["qwen3.5-4b"]["measured"]) == (False, False)
    command("use", "mine")
    assert [row["name"] for row in command("add")] == ["mine"]
    command("remove", "mine")
    assert not any(row["installed"] for row in command("list"))
    assert command("use", "default")["reader"]["model"] == "smollm2-1.7b"


def test_another_machines_folder_is_copied_whole(command, tiny_gguf, tmp_path):
    (other := tmp_path / "other").mkdir()
    with pytest.raises(BadUsage, match="holds no models"):
        command("add", "--from", str(other))
    shutil.copyfile(tiny_gguf, other / "mine.gguf")
    assert command("add", "--from", str(other)) == [{"name": "mine", "path": str(tmp_path / "weights/mine.gguf")}]
    assert (tmp_path / "weights/mine.gguf").read_bytes() == tiny_gguf.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["use", "qwen3.5-4b"], "models add qwen3.5-4b"),
        (["use", "default", "--role", "boss"], "The roles are planner"),
        (["remove", "smollm2-135m"], "not installed"),
        (["add", "--name", "x"], "needs a file"),
    ],
)
def test_a_wrong_command_says_what_to_do(command, arguments, message):
    with pytest.raises(BadUsage, match=message):
        command(*arguments)
