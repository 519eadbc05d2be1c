"""Questions about tables. SQLite works out each expected answer from the clean rows."""

import csv
import re
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

import openpyxl

from benchmarks.documents import grids, matching
from benchmarks.documents.grids import Grid, Habits
from benchmarks.documents.matching import Row
from benchmarks.documents.sets import Strict, plant, read, sampled
from benchmarks.documents.trial import Options, Scores, Verdict, median, mishaps, open_home, progress, share
from desktop_agent.agent import syntax
from desktop_agent.core.plan import Step, Value

_FILE = re.compile(r"[\w-]+\.(?:csv|xlsx|ods)")


class Table(Strict):
    file: str = ""
    """None for a table that others are only derived from."""
    sheet: str = "Sheet1"
    rows: int = 0
    columns: Mapping[str, str | list[str]] = {}
    derived: str = ""
    """In place of rows and columns: a query over the tables above."""
    saved: Habits = Habits()


@dataclass(frozen=True)
class Case:
    kind: str
    marked: str
    """The request, with the [question] and any {sheet} marked. A file that is none of the set's is to be written."""
    sql: str
    plan: str = ""
    """The call, where it is no `query`."""

    @property
    def request(self) -> str:
        return re.sub(r"[][{}]", "", self.marked)

    @property
    def asks(self) -> tuple[str, ...]:
        return tuple(re.findall(r"\[(.*?)]", self.marked))


class Tables:
    def __init__(self, name: str) -> None:
        data = read(name, "tables")
        self.cases = [Case(*each) for each in data["cases"]]
        self._tables = {key: Table(**each) for key, each in data["tables"].items()}
        self._grids: dict[str, Grid] = {}
        for key, table in self._tables.items():
            cells = [grids.column(each, table.rows, Random(f"{key} {name}")) for name, each in table.columns.items()]
            drawn = Grid(list(table.columns), list(zip(*cells, strict=True)))
            self._grids[key] = self.select(table.derived) if table.derived else drawn
        self._values = {str(cell).casefold() for grid in self._grids.values() for row in grid.rows for cell in row}
        self._values -= {name.casefold() for grid in self._grids.values() for name in grid.header}

    def select(self, sql: str, backwards: bool = False) -> Grid:
        """An answer that differs `backwards` hangs on a tie."""
        with closing(sqlite3.connect(":memory:")) as database:
            for key, grid in self._grids.items():
                database.execute(f"create table {key} ({', '.join(f'[{name}]' for name in grid.header)})")
                marks = ", ".join("?" * len(grid.header))
                database.executemany(f"insert into {key} values ({marks})", grid.rows[:: -1 if backwards else 1])
            found = database.execute(sql)
            return Grid([each[0] for each in found.description], found.fetchall())

    def files(self) -> dict[str, bytes]:
        files = {}
        for name in dict.fromkeys(table.file for table in self._tables.values() if table.file):
            own = {key: table for key, table in self._tables.items() if table.file == name}
            sheets = {
                each.sheet: grids.laid_out(self._grids[key], each.saved, Random(key)) for key, each in own.items()
            }
            if name.endswith(".csv"):
                (table,) = own.values()
                files[name] = grids.as_csv(sheets[table.sheet], table.saved)
            else:
                files[name] = grids.as_xlsx(sheets) if name.endswith(".xlsx") else grids.as_ods(sheets)
        return files

    def call(self, case: Case) -> Step:
        if case.plan:
            return syntax.parse(case.plan).steps[0]
        named, ours = _FILE.findall(re.sub(r"[][{}]", " ", case.marked)), {each.file for each in self._tables.values()}
        args: dict[str, Value] = {
            "name": tuple(name for name in named if name in ours),
            "sheet": "".join(re.findall(r"\{(.*?)}", case.marked)),
            "ask": case.asks,
            "to": "".join(name for name in named if name not in ours),
        }
        return Step("query", {name: value for name, value in args.items() if value})

    def expected(self, case: Case) -> list[Row]:
        return list(self.select(case.sql).rows)

    def is_right(self, case: Case, text: str) -> bool:
        rows, lines = self.expected(case), matching.records(text, self._values)
        # The highest or lowest value may come in its row. Any other lone figure must stand alone.
        is_figure = len(rows) == len(rows[0]) == 1 and not isinstance(rows[0][0], str) and case.kind != "top"
        if is_figure and len(matching.figures("\n".join(lines))) != 1:
            return False
        return matching.are_rows(lines, rows, is_ordered=case.kind in ("sort", "top"))


def text_of(file: Path) -> str:
    if file.suffix == ".xlsx":
        rows = list(openpyxl.load_workbook(file, data_only=True).worksheets[0].values)
    else:
        rows = list(map(tuple, csv.reader(file.read_text("utf-8-sig").splitlines())))
    return "\n".join("\t".join("" if cell is None else str(cell) for cell in row) for row in rows)


def score(options: Options) -> Scores:
    tables = Tables(options.set)
    cases, verdicts, seconds = sampled(tables.cases, options.sample), list[Verdict](), []
    with open_home(options) as home:
        files = tables.files()
        for number, case in enumerate(cases, 1):
            plant(files, home.documents)
            call = tables.call(case)
            outcome = home.attempt(case.request, call if options.direct else None)
            made = [path for path in home.path.rglob("*") if _FILE.fullmatch(path.name) and path.name not in files]
            text = outcome.result.text
            if wanted := call.args.get("to"):
                text = next((text_of(path) for path in made if path.name == wanted), "")
            verdicts.append(outcome.verdict(tables.is_right(case, text)))
            seconds.append(outcome.seconds)
            if options.failures and verdicts[-1] != "right":
                outcome.show(f"{verdicts[-1].upper()} [{case.kind}] {case.request}", tables.expected(case))
            for path in made:
                path.unlink()
            progress(number, len(cases))
    marks: dict[str, list[bool]] = {}
    for case, verdict in zip(cases, verdicts, strict=True):
        marks.setdefault(case.kind, []).append(verdict == "right")
    kinds = {kind: share(marks[kind]) for kind in sorted(marks)}
    right = share([each == "right" for each in verdicts])
    return {**kinds, "exactly right": right, **mishaps(verdicts), "median seconds": median(seconds)}
