"""The shipped skills that work on a window, from their YAML to a real Mousepad."""

from contextlib import closing
from dataclasses import dataclass, field

import pytest

from desktop_agent.app.agent import Agent
from desktop_agent.app.config import Config, load_config, open_model
from desktop_agent.app.wiring import places
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.model import Reading
from desktop_agent.skills import built_in
from tests.conftest import MODELS, ScriptedModel
from tests.desktop.chores import eventually

NEWS = (
    "The city council voted on Monday to close Harbour Street to cars from June. Shop owners had opposed the plan, "
    "fearing lost trade, but a trial last summer showed that more people came. Deliveries will still be allowed in the "
    "morning. The scheme will be reviewed after a year, and the residents will be asked what they think of it."
)


@dataclass
class Reader(ScriptedModel):
    answer: str = ""
    meanwhile: object = field(default=lambda: None)
    """What the user does while the model is at work."""

    def stream(self, prompt, on_text, deadline):
        self.meanwhile()
        return Reading(self.answer)


@pytest.fixture(scope="module")
def real_model(tmp_path_factory):
    with closing(open_model(load_config(tmp_path_factory.mktemp("settings")), MODELS)) as model:
        yield model


@pytest.fixture
def run(desk, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(desk.home))

    def run_skill(name, model, /, **values):
        with closing(Agent(tmp_path, model, desk.client, built_in(), places, Config.encodings)) as agent:
            return agent.run_skill(name, values, desk.home, yes=True)

    return run_skill


def edit(desk, text, name="note.txt"):
    (path := desk.home / "Documents" / name).write_text(text)
    desk.start("mousepad", "--opening-mode=window", str(path))
    eventually(lambda: content(desk, name) == text)


def select(desk, keys, expected):
    desk.shell("xdotool", "key", *keys.split())
    eventually(lambda: desk.client.read_selection(desk.windows()[0], Deadline()) == expected)


def content(desk, name="note.txt"):
    return next((each.value for each in desk.look(name).elements if each.role == "field"), None)


def test_a_windows_text_goes_to_the_clipboard(desk, run):
    edit(desk, "Order 007\nGrüße 你好")
    done = run("screen-text", Reader(), window="note.txt")
    assert "Order 007\nGrüße 你好" in desk.client.read_clipboard(Deadline()), done.answer


def test_the_real_model_summarizes_the_selection(desk, run, real_model):
    edit(desk, NEWS)
    select(desk, "ctrl+a", NEWS)
    done = run("summarize-selection", real_model, copy="yes")
    summary = desk.client.read_clipboard(Deadline())
    assert "Harbour Street" in summary, done.answer
    assert summary in done.answer
    assert content(desk) == NEWS


def test_the_real_model_proofreads_the_selection_and_nothing_else(desk, run, real_model):
    line = "We definately need 12 more chairs tomorow."
    edit(desk, f"Leave teh top.\n{line}\nLeave teh end.")
    select(desk, "ctrl+Home Down shift+End", line)
    done = run("proofread-selection", real_model)
    assert content(desk) == "Leave teh top.\nWe definitely need 12 more chairs tomorrow.\nLeave teh end.", done.answer


def test_nothing_is_typed_without_a_sound_correction_of_what_is_still_selected(desk, run):
    text = "Bring teh 12 chairs."

    def refusal(model):
        done = run("proofread-selection", model)
        assert not any("Type" in each for each in done.handled)
        return done.answer

    edit(desk, text)
    assert "No text is selected" in refusal(Reader())
    select(desk, "ctrl+a", text)
    assert "nothing to correct" in refusal(Reader(answer=text))
    assert "changed a number" in refusal(Reader(answer="Bring the 21 chairs."))
    moving = Reader(answer="Bring the 12 chairs.", meanwhile=lambda: select(desk, "Home shift+Right", "B"))
    assert "selection has changed" in refusal(moving)
    assert content(desk) == text


def test_a_selection_in_another_window_of_the_app_is_not_typed_into_this_one(desk, run):
    edit(desk, "Another letter.", "other.txt")
    edit(desk, "Bring teh chairs.")
    select(desk, "ctrl+a", "Bring teh chairs.")
    done = run("proofread-selection", Reader(answer="Bring the chairs."), window="other.txt")
    assert "No text is selected in that window" in done.answer
    assert (content(desk, "other.txt"), content(desk)) == ("Another letter.", "Bring teh chairs.")
