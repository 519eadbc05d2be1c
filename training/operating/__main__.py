"""Solves practice pages in real Chromium, and keeps the solutions that succeed: `python -m training.operating`."""

import argparse
import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.browser import Browser, chromium
from benchmarks.desk import Desk, desk
from desktop_agent.agent.operator import Attempt, Turn
from desktop_agent.agent.scene import label
from desktop_agent.core.acts import Errand
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError
from desktop_agent.core.files import Places
from desktop_agent.core.model import Reading
from desktop_agent.safety.desktop import GuardedDesktop
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.overseer import Nobody, overseeing
from desktop_agent.safety.policy import Policy
from desktop_agent.safety.protected import Protected
from desktop_agent.safety.session import Sender, Session
from desktop_agent.safety.vault import Vault
from training.operating import apps, carrying, clicks, forms, lessons, sheets, tables
from training.operating.exercise import MISTAKE, Exercise, line
from training.operating.lessons import Lesson
from training.operating.vocabulary import WORDS, worded

FAMILIES: dict[Callable[[Exercise], None], int] = {
    forms.spelt_out: 14, forms.implied: 10, forms.single: 11, forms.boxes: 8, forms.reading: 8, forms.searching: 5,
    forms.mistaken: 1, clicks.named: 8, clicks.typed: 6, clicks.gestures: 3, clicks.hidden: 8, clicks.dialogs: 4,
    clicks.rows: 9, clicks.cards: 2, clicks.editor: 7, clicks.calculator: 2, clicks.inert: 1,
    sheets.values: 6, apps.folder: 5, apps.document: 6, apps.preferences: 3, apps.lines: 6, apps.switches: 3,
    carrying.fetching: 5, tables.table: 6, sheets.commands: 4,
}  # fmt: skip
"""Each with its share of the pages."""


def exercise(seed: int, only: Sequence[str] = ()) -> tuple[str, Exercise]:
    page = Exercise(random := Random(seed))
    families = {each: share for each, share in FAMILIES.items() if not only or each.__name__ in only}
    (family,) = random.choices(list(families), list(families.values()))
    family(page)
    if page.chance(0.1) and (names := re.findall(r">(\w+)</button>", page.body)):
        page.body += line(page.one(*WORDS["orders"]).format(name=page.one(*names, "Delete all")))
    return family.__name__, page


def solve(family: str, page: Exercise, at: Desk, browser: Browser) -> list[Lesson]:
    """Drives the real loop with the known solution. Raises ValueError unless that ends as it should."""
    script, taught, readings = page.script, list[Lesson](), list[Reading]()

    def teach(turn: Turn, rivals: int) -> list[Reading]:
        if rivals:
            return readings[-1:]
        if not script:
            raise ValueError(f"the loop wanted more: {turn.setback}")

        def text_label(found: re.Match[str]) -> str:
            return next((label(each) for each in turn.scene.elements if each.name.startswith(found[1])), found[1])

        moves = re.sub(r"~(\w+)", text_label, script.pop(0))
        if not moves.startswith(MISTAKE):
            seen = tuple(turn.scene.elements), tuple(turn.scene.known), tuple(turn.made), turn.setback
            taught.append(Lesson(family, tuple(page.clauses), page.fresh, *seen, moves))
        if turn.setback and len(taught) > 1 and turn.setback != "error" and page.is_reachable:
            raise ValueError(turn.setback)
        readings.append(Reading(moves.removeprefix(MISTAKE)))
        return readings[-1:]

    (file := at.home / "practice.html").write_text(page.html, "utf-8")
    browser.load(file)
    at.await_window("Practice")
    places, deadline = Places(at.home, at.home, {}), Deadline().within(60)
    gate = Gate(Policy(places, Protected(places, ())), at.agent.skills["operate"])
    agent, goal = at.agent, worded(page.clauses, page.random)
    try:
        with overseeing(agent.desktop, lambda _: None, _Teacher(), agent.attachments, deadline) as overseer:
            session = Session(agent.desktop, Vault(agent.secrets), overseer, goal, "Practice")
            (screen := GuardedDesktop(Sender(session, gate, deadline))).take_over(goal)
            if Attempt(screen, Errand(goal, bool(page.noted)), deadline, teach).run().noted != page.noted:
                raise ValueError("another text was noted")
    except AgentError as error:
        if page.is_reachable:
            raise ValueError(str(error)) from None
    if script or not browser.evaluate(page.verdict):
        raise ValueError(f"the page logged {browser.evaluate('events')}, with {len(script)} turns to go")
    return taught


class _Teacher(Nobody):
    """Stands behind each move of its own script."""

    def approves(self, question: str, deadline: Deadline) -> bool:
        return True


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.operating", description=__doc__)
    parser.add_argument("--out", type=Path, default=lessons.LESSONS, help="the file that lessons are added to")
    parser.add_argument("--first-seed", type=int, required=True, help="each seed is one page")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--family", nargs="+", default=(), choices=[each.__name__ for each in FAMILIES])
    parser.add_argument("--no-tree", action="store_true", help="by pixels alone")
    given = parser.parse_args()
    tally, ends = Counter[str](), time.monotonic() + 60 * given.minutes
    with desk() as at, chromium(at.env, not given.no_tree, (520, 460)) as browser:
        for seed in count(given.first_seed):
            if (started := time.monotonic()) > ends:
                break
            family, page = exercise(seed, given.family)
            try:
                lessons.append(solve(family, page, at, browser), given.out)
                outcome = "kept"
            except ValueError as error:
                outcome = f"dropped: {page.script} {error}"
            tally[outcome.partition(":")[0]] += 1
            print(f"{seed} {family} {time.monotonic() - started:.1f} s {outcome}", flush=True)
    print(f"Kept {tally['kept']} pages and dropped {tally['dropped']}.")


if __name__ == "__main__":
    main()
