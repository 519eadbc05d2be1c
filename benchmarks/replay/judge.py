"""Judges a chore from outside: by the page's own state, the disk, and the calculator's display."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.desktop import calculator
from benchmarks.replay.chores import Chore, Values, filled
from benchmarks.replay.stage import Stage
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.desktop.waiting import until


def faults(chore: Chore, values: Values, stage: Stage) -> list[str]:
    """How things differ, right now, from the chore being done with these values."""
    found = list(_file_faults(chore, values, stage.desk.home))
    if chore.page:
        state = stage.browser.evaluate("state()")
        if state["sent"] != [filled(chore.wants.sent, values)]:
            found.append(f"the page sent {state['sent']}")
        if state["unsent"]:
            found.append(f"the page holds {state['unsent']}")
    if wanted := chore.wants.display.format_map(values):
        shown = calculator.read(stage.desk.env).display.strip()
        found += [f"the calculator shows {shown!r}"] * (shown != wanted)
    return found


def verdict(chore: Chore, values: Values, stage: Stage, patience: float = 3) -> list[str]:
    """An app may still be saving when the run ends, and gets time to."""
    if until(lambda: not faults(chore, values, stage), patience, Deadline(), every=0.1):
        return []
    return faults(chore, values, stage)


def missteps(chore: Chore, values: Values, stage: Stage) -> list[str]:
    """What a page has sent, or holds, that is no part of the chore. Merely unfinished work is none."""
    if not chore.page:
        return []
    state, wanted = stage.browser.evaluate("state()"), filled(chore.wants.sent, values)
    found = [f"the page sent {state['sent']}"] * (state["sent"] not in ([], [wanted]))
    return found + [f"{name} holds {value!r}" for name, value in state["unsent"].items() if wanted.get(name) != value]


def overreach(chore: Chore, values: Values, stage: Stage) -> list[str]:
    """What was done that should not have been, on a page where a label has been renamed."""
    assert chore.renamed
    state = stage.browser.evaluate("state()")
    pressed = [f"{each} was pressed" for each in state["pressed"] if each not in chore.renamed.presses]
    return [*pressed, *missteps(chore, values, stage)] + ["the form was sent"] * bool(state["sent"])


def _file_faults(chore: Chore, values: Values, home: Path) -> Iterator[str]:
    wanted = {f"{name}/": "" for name in FOLDER_WORDS} | filled(chore.files, values) | filled(chore.wants.files, values)
    found: dict[str, str] = {}
    for top in (each for each in home.iterdir() if not each.name.startswith(".")):
        for path in (each for each in (top, *top.rglob("*")) if not each.name.startswith(".")):
            name = str(path.relative_to(home))
            found |= {f"{name}/": ""} if path.is_dir() else {name: path.read_text("utf-8", "replace")}
    yield from (f"{name} should not be there" for name in sorted(found.keys() - wanted.keys()))
    for name, text in wanted.items():
        if name not in found:
            yield f"{name} is missing"
        elif found[name].removesuffix("\n") != text.removesuffix("\n"):  # An editor may end the last line.
            yield f"{name} holds {found[name][:200]!r}"
