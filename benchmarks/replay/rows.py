"""Enters many rows into a web form through the command line, with a kill in the middle."""

import csv
import json
import shutil
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.replay.stage import Stage
from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop.waiting import until

Row = tuple[str, str]
_SKILL = Path(__file__).with_name("add-customer.yaml")
_COLUMNS = ("customer", "account")
_GIVEN = ("Ana", "Zoë", "José", "Imre", "Åsa", "Noor", "Łukasz", "Tom", "Chloé", "Wen", "Björn")
_FAMILY = ("Duarte", "Müller", "O'Neil", "Kovács", "Peña", "Smith", "Nguyễn")
_CHINESE = ("王小明", "陈静", "李娜", "北京文具有限公司")
_ROW_SECONDS = 5
"""Far more than a row should take, and only there so that a hang ends."""


@dataclass(frozen=True)
class Tally:
    entered: int
    wrong: list[Row]
    doubled: list[Row]
    flagged: list[Row]
    lost: list[Row]
    """Neither entered nor flagged."""
    misreported: list[Row]
    """Said to be done and not entered, or entered and said not to be."""

    @property
    def is_clean(self) -> bool:
        return not (self.wrong or self.doubled or self.lost or self.misreported)


@dataclass(frozen=True)
class Batch:
    rows: int
    tally: Tally
    killed_after: int | None
    """How many rows the page had by then; None if the run ended before it could be killed."""
    seconds: float
    answer: str


def made_up(count: int) -> list[Row]:
    """The second and the third are the same, and both must go in."""
    rows = []
    for number in range(count):
        given, family = _GIVEN[number % len(_GIVEN)], _FAMILY[number % len(_FAMILY)]
        names = (f"{given} {family}", f"{family}, {given}", f'{given} "Jo" {family}', _CHINESE[number // 4 % 4])
        rows.append((names[number % 4], f"{number * 37 + 7:05d}"))
    return [*rows[:2], *rows[1:]][:count]


def tally(rows: Sequence[Row], sent: Sequence[Row], statuses: Mapping[int, str]) -> Tally:
    def having(status: str) -> Counter[Row]:
        return Counter(row for number, row in enumerate(rows, 1) if statuses.get(number) == status)

    wanted, got, done, flagged = Counter(rows), Counter(sent), having("done"), having("unknown")
    entered = wanted & got
    return Tally(
        entered=entered.total(),
        wrong=[each for each in sent if each not in wanted],
        doubled=[each for each in (got - wanted).elements() if each in wanted],
        flagged=[*flagged.elements()],
        lost=[*(wanted - got - flagged).elements()],
        misreported=[*(done - got).elements(), *(entered - done - flagged).elements()],
    )


def enter(count: int, stage: Stage) -> Batch:
    rows, file, chance = made_up(count), stage.desk.home / "Documents/customers.csv", Random()
    with file.open("w", encoding="utf-8", newline="") as opened:
        csv.writer(opened).writerows([_COLUMNS, *rows])
    (skills := stage.desk.agent.data / "skills").mkdir(exist_ok=True)
    shutil.copy(_SKILL, skills)
    patience, began = 30 + count * _ROW_SECONDS, time.monotonic()
    with stage.showing("customers.html"), ThreadPoolExecutor() as pool:

        def so_far() -> int:
            return int(stage.browser.evaluate("sent.length"))

        with stage.command("skills", "run", _SKILL.stem, "--rows", str(file), "--yes") as process:
            said = pool.submit(process.communicate)  # Or its progress would fill the pipe.
            middle = max(1, round(count * chance.uniform(0.4, 0.6)))
            until(lambda: said.done() or so_far() >= middle, patience, Deadline(), every=0.1)
            # Up to one row's time later, so that it may fall at any point of a row.
            time.sleep(chance.uniform(0, (time.monotonic() - began) / max(middle, so_far())))
            killed_after = so_far() if process.poll() is None else None
            process.kill()
            process.wait()
            # Whatever it leaves behind may hold the pipes open, and the resume must cope with that too.
            if killed_after is None:
                reply = _parsed(*said.result(patience))
            else:
                run_id = _answer(stage, 60, "runs", "list")[0]["run_id"]
                reply = _answer(stage, patience, "runs", "resume", run_id, "--yes")
            said.result(60)
        sent = [_row(each) for each in stage.browser.evaluate("sent")]
    statuses = {each["row"]: each["status"] for each in reply.get("rows", ())}
    answer = f"{reply.get('status')}: {reply.get('answer', reply)}"
    return Batch(count, tally(rows, sent, statuses), killed_after, time.monotonic() - began, answer)


def _row(sent: Mapping[str, str]) -> Row:
    customer, account = (sent.get(each, "") for each in _COLUMNS)
    return (customer, account) if sent["does"] == "add" else (f"pressed {sent['does']}", "")


def _answer(stage: Stage, seconds: float, *words: str) -> Any:
    with stage.command(*words) as process:
        try:
            return _parsed(*process.communicate(timeout=seconds))
        finally:
            process.kill()


def _parsed(output: str, errors: str) -> Any:
    return json.loads(output) if output.strip() else {"status": "crashed", "answer": errors[-1500:]}
