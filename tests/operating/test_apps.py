"""Known moves in real GTK and Qt apps, judged by the disk and by the apps' own state."""

from contextlib import closing

import pytest

from benchmarks.desktop import tasks
from benchmarks.desktop.__main__ import attempt
from benchmarks.desktop.stage import Stage
from tests.conftest import ScriptedModel

SCRIPTS = {
    "featherpad-replace": [
        "click Replace",
        "set Find := colour\nset Replace with := color\nclick Replace all\npress ctrl+s\ndone",
    ],
    "thunar-biggest": ["check By Size\ndone"],
    "thunar-move-into": ["drag receipt.txt := Taxes\ndone"],
    "galculator-subtract": ["type 500-137.25=\ndone"],
    "mousepad-drop-line": ["select call the dentist\npress delete, delete\npress ctrl+s\ndone"],
    "mousepad-swap-word": [
        "click Find and Replace...",
        "set Search for := Monday\nset Replace with := Thursday\ncheck Replace all in\nclick Replace All\nclick Close",
        "press ctrl+s\ndone",
    ],
    "mousepad-narrow-tabs": ["click Preferences...", "set Tab width := 3\nclick Tab width\ndone"],
    "mousepad-to-featherpad": [
        "cannot()",
        'operate(goal="copy the address from Mousepad over to FeatherPad and save it there", window="FeatherPad", '
        'source="Mousepad")',
        "note textarea",
        "type <noted>\npress ctrl+s\ndone",
    ],
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_known_moves_reach_the_goal(at, monkeypatch, name):
    monkeypatch.setattr(at.agent, "model", ScriptedModel(list(SCRIPTS[name])))
    with closing(Stage(at, tasks.folder("tuning"))) as stage:
        trial = attempt(next(each for each in tasks.load("tuning") if each.name == name), stage)
    assert (trial.run.status, trial.faults) == ("done", []), trial.run.answer
