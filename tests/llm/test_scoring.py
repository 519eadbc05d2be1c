import json

import pytest

from desktop_agent.app.config import Config
from desktop_agent.app.models import scoring
from desktop_agent.cli.commands import invoke
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Stopped
from desktop_agent.core.homes import data_folder

RIGHT = [
    'move(folder="Choir", kind="mp3", to="Shed")',
    'rename(folder="Choir", name="rota.txt", to="duties.txt")',
    'copy(name="Garden/seeds.csv", to="Shed")',
    'trash(folder="Garden", kind="bak", but="hedge.bak")',
    'move(folder="Garden", kind="photos", to="Summer")',
    'copy(folder="Choir", name="hymns.pdf", to="Garden"); trash(folder="Shed", name="tools.txt")',
    "answer()",
    "cannot()",
    'copy(folder="账本", kind="pdf", to="存底")',
    'trash(folder="账本", name="草稿.txt")',
    'move(folder="账本", kind="pdf", but="水费.pdf", to="存底")',
    "unclear()",
]


@pytest.fixture
def scripted(home, model, monkeypatch):
    model.close = lambda: None
    monkeypatch.setattr(scoring, "open_model", lambda *_: model)
    return model


@pytest.fixture
def call(home, capsys):
    return lambda *words: (invoke(["models", "test", *words, "--json"]), json.loads(capsys.readouterr().out))


def test_every_request_can_be_got_right(scripted):
    scripted.script = list(RIGHT)
    score = scoring.score(Config(), lambda _: None, Deadline())
    assert ([each for each in score.trials if not each.ok], score.right) == ([], 12)


@pytest.mark.parametrize(("answer", "right"), [("answer()", 1), ("gibberish", 0), ("read_screen()", 0)])
def test_a_weak_models_score_is_a_result(scripted, call, monkeypatch, answer, right):
    monkeypatch.setattr(scoring, "CASES", {"delete Shed/tools.txt": {"Trash Shed/tools.txt"}, "hi": set()})
    scripted.script = [answer]
    code, value = call("smollm2-135m")
    assert (code, value["right"], value["total"], len(value["trials"])) == (0, right, 2, 2)
    assert list(data_folder().iterdir()) == []


def test_it_can_be_stopped(scripted):
    scripted.script, deadline, tried = ["answer()"], Deadline(), []
    with pytest.raises(Stopped):
        scoring.score(Config(), lambda trial: tried.append(trial) or deadline.stop.set(), deadline)
    assert len(tried) == 1


def test_a_real_model_is_loaded_with_its_adapter_and_weighed(call, monkeypatch):
    monkeypatch.setattr(scoring, "CASES", {"hi": set()})
    code, value = call("smollm2-360m")
    assert (code, value["has_adapter"], value["load_seconds"] > 0, value["megabytes"] > 100) == (0, True, True, True)


@pytest.mark.parametrize(
    "words", [["absent"], ["server"], ["ftp://x"], ["--model", "x"], ["smollm2-135m", "--model", "x"]]
)
def test_what_cannot_be_tested_is_bad_usage(call, words):
    assert call(*words)[0] == 2
