"""Runs a saved skill once for each row of a table, and never enters a row twice."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import dropwhile

from desktop_agent.agent.replay import COMPLAINT
from desktop_agent.core import days, events
from desktop_agent.core.action import HARMLESS
from desktop_agent.core.acts import UNEXPECTED
from desktop_agent.core.cells import bare, fault
from desktop_agent.core.errors import BadUsage, Failed, Question
from desktop_agent.core.files import Table
from desktop_agent.core.phrases import counted, listed
from desktop_agent.core.plan import Step
from desktop_agent.core.run import Run
from desktop_agent.core.sheet import spelled
from desktop_agent.core.skill import Skill
from desktop_agent.skills.saved import values
from desktop_agent.skills.saved.format import Saved

MOST_ROWS = 10_000
_MOST_MISSES = 3
_EXPONENT = re.compile(r"-?\d(\.\d+)?[eE][-+]\d\d?")
_NARROW = str.maketrans("０１２３４５６７８９．，－", "0123456789.,-")
_NOT_SENT = ("not found", "ambiguous", "disabled", "covered", "off screen", "denied", "surprise")
_BAD_VALUE = ("refused", "invalid", "no option", COMPLAINT)


def matched(table: Table, saved: Saved, given: Mapping[str, str]) -> tuple[tuple[dict[str, str], ...], list[str]]:
    """Each row's values by parameter, and the columns that no parameter takes. An empty cell stays empty."""
    names = {bare(name): name for name in saved.params if name not in given}
    taken = {number: names[bare(column)] for number, column in enumerate(table.columns) if bare(column) in names}
    if len(set(taken.values())) < len(taken):
        raise BadUsage(f"Two columns have the same name: {', '.join(table.columns)}.")
    lacking = [name for name in names.values() if saved.params[name].default is None and name not in taken.values()]
    if lacking or not taken:
        wanted = ", ".join(lacking or names.values()) or "any parameter"
        raise BadUsage(f"No column is named after {wanted}. The columns are: {', '.join(table.columns)}.")
    if not 0 < len(table.rows) <= MOST_ROWS:
        raise BadUsage(f"The table has {counted(len(table.rows), 'row')} under its header; I take 1 to {MOST_ROWS:,}.")
    if table.doubt:
        raise BadUsage(f"{table.doubt} If it is a total, take it out; if not, move it up.")
    for line, row in zip(table.lines, table.rows, strict=True):
        for number in taken:
            if cause := fault(row[number]):
                raise BadUsage(f'Line {line} holds, under "{table.columns[number]}", {cause}. No row was entered.')
    columns = [_entered(table, number, saved.params[name].type) for number, name in taken.items()]
    rows = tuple(dict(zip(taken.values(), cells, strict=True)) for cells in zip(*columns, strict=True))
    return rows, [column for number, column in enumerate(table.columns) if number not in taken and column]


def _entered(table: Table, number: int, type_: values.Type) -> list[str]:
    """A column's cells, as a parameter of that type takes them."""
    cells = [str(row[number]) for row in table.rows]
    if type_ == "number":
        return [f"{Decimal(cell):f}" if _EXPONENT.fullmatch(cell) else cell.translate(_NARROW) for cell in cells]
    if type_ != "date":
        return cells
    name, advice = table.columns[number], "No row was entered. Write the dates year first, such as 2027-03-14."
    for line, cell in zip(table.lines, cells, strict=True):
        if moment := days.from_serial(cell):
            cause = f"{cell}, which may be {moment:%Y-%m-%d} saved as a serial number"
            raise BadUsage(f'Line {line} holds, under "{name}", {cause}. {advice}')
    if not (read := days.read_days(cells)):
        return cells
    if not read.values:
        raise BadUsage(f'"{name}" {read.remark} {advice}')
    return [spelled(day or cell) for day, cell in zip(read.moments, cells, strict=True)]


@dataclass(frozen=True)
class RowByRow:
    run: Run
    skills: Mapping[str, Skill]
    emit: Callable[[events.Event], None]
    carry_out: Callable[[Mapping[str, str]], bool]
    """Does the current row, from where it stands. False when it must wait for an approval."""

    def work(self) -> None:
        run, misses = self.run, 0
        if run.row and run.approved is None:
            self._take_up()
        for number in (each for each in range(1, len(run.rows) + 1) if each not in run.fates):
            if number != run.row:
                self.emit(events.RowStarted(number))
            try:
                if not self.carry_out({name: values.as_data(text) for name, text in run.rows[number - 1].items()}):
                    return
            except (Failed, Question) as error:
                self.emit(events.RowEnded(number, self._fate(error), str(error)))
                if (misses := misses + 1) >= _MOST_MISSES and len(run.fates) < len(run.rows):
                    raise Failed(f"{misses} rows in a row went wrong, so I stopped.") from None
            else:
                misses = 0
                self._finish()
        is_clean = all(each.fate == "done" for each in run.fates.values())
        self.emit(events.Ended("done" if is_clean else "failed", report(run)))

    def _finish(self) -> None:
        """A fallback does not settle what became of a click that was sent."""
        missed = (each for each in self.run.attempts if each.result.code in (UNEXPECTED, COMPLAINT))
        if doubt := next((each.result for each in missed if not self._is_safe_twice(each.step)), None):
            self.emit(events.RowEnded(self.run.row, "failed" if doubt.code == COMPLAINT else "unknown", doubt.reply))
        else:
            self.emit(events.RowEnded(self.run.row, "done"))

    def _take_up(self) -> None:
        """The row at which the run was stopped or killed."""
        run = self.run
        if run.plan.steps and not run.remaining:
            self._finish()
        elif self._may_have_been_sent():
            self.emit(events.RowEnded(run.row, "unknown", "The run ended in the middle of it."))
        else:
            # Fields are filled again, since the form may have been cleared. Nothing that was pressed is.
            made = [number for number, step in enumerate(run.done, 1) if not self._is_safe_twice(step)]
            self.emit(events.RowStarted(run.row, max(made, default=0)))

    def _fate(self, error: Failed | Question) -> events.Fate:
        """Raises the error if the fault is not the row's. That row is then still to do."""
        code = self.run.attempts[-1].result.code if self.run.attempts else ""
        if code != COMPLAINT and self._may_have_been_sent():
            return "unknown"
        is_named_by_row = self.run.remaining and code == "not found" and self._is_from_row(self.run.remaining[0])
        if code in _BAD_VALUE or is_named_by_row or (isinstance(error, Question) and error.field != "window"):
            since_filling = dropwhile(lambda step: step.args.get("verb") != "set", self.run.done)
            return "failed" if code == COMPLAINT or all(map(self._is_safe_twice, since_filling)) else "unknown"
        raise Failed(str(error))

    def _is_from_row(self, step: Step) -> bool:
        cells = list(filter(None, self.run.rows[self.run.row - 1].values()))
        names = [step.args.get("near"), None if "place" in step.args else step.args.get("name")]
        return any(cell in str(name) for name in filter(None, names) for cell in cells)

    def _may_have_been_sent(self) -> bool:
        run = self.run
        if run.unfinished is None or self._is_safe_twice(run.remaining[0]):
            return False
        last = run.attempts[-1] if run.attempts else None
        return bool(run.unfinished) or not (last and last.step == run.remaining[0] and last.result.code in _NOT_SENT)

    def _is_safe_twice(self, step: Step) -> bool:
        skill = self.skills[step.skill]
        is_filling = step.skill == "act" and step.args["verb"] in ("set", "check", "uncheck", "find", "hover", "scroll")
        return is_filling or skill.repeatable or skill.effects <= HARMLESS


def report(run: Run, trouble: str = "") -> str:
    def rows(fate: events.Fate) -> Sequence[str]:
        return [f"Row {each.number}: {each.reason}" for each in run.fates.values() if each.fate == fate]

    lines = [f"{len(rows('done')):,} of {counted(len(run.rows), 'row')} done.", *filter(None, [trouble])]
    lines += [f"These failed:{listed(rows('failed'), 40)}"] * bool(rows("failed"))
    doubtful = (
        f"These may or may not have gone in. Check them, since I will not try them again:{listed(rows('unknown'), 40)}"
    )
    lines += [doubtful] * bool(rows("unknown"))
    lines += [f"`desktop-agent runs resume {run.id}` goes on with the rest."] * (len(run.fates) < len(run.rows))
    return noted("\n".join(lines), run.row_notes)


def noted(text: str, notes: Sequence[str]) -> str:
    return f"{text}\nAbout the file:{listed(notes, 30)}" if notes else text
