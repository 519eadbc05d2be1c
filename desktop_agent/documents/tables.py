"""Turns a user's CSV file or workbook into a table: picks the reader and the sheet."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePath

from desktop_agent.core.cells import alike, bare
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Failed, Question
from desktop_agent.core.files import Table
from desktop_agent.core.paper import WORKBOOKS
from desktop_agent.documents import decoding, formats, refusals
from desktop_agent.documents.grids import delimited
from desktop_agent.documents.grids.sheet import Sheet
from desktop_agent.documents.structure import records
from desktop_agent.documents.structure.lines import is_value, lines_of

MOST_BYTES = 50_000_000


def table(
    content: bytes, name: str, sheet: str, expected: Sequence[str], encodings: Sequence[str], deadline: Deadline
) -> Table:
    wanted = frozenset(map(bare, expected)) - {""}
    with _explained(name):
        sheets = _sheets(content, name, encodings, deadline)
    tried: list[tuple[Sheet, Table]] = []
    for each in _choices(sheets, sheet, name):
        with _explained(name):
            lines = lines_of(each.read(), name, deadline)
        if lines:
            tried.append((each, records.table(lines, name, wanted, each.is_delimited, deadline)))
            if not _is_cover(tried[-1][1], wanted):
                del tried[:-1]
                break
    if not tried:
        raise Failed(f'The sheet "{sheet}" of {name} is empty.' if sheet else f"{name} is empty.", "unreadable")
    used, found = tried[0]
    others = [f'"{each.name}"' + " (hidden)" * each.is_hidden for each in sheets if each.has_data and each is not used]
    if sheet or not others:
        return found
    choice = f'I read the sheet "{used.name}". To read another, name it: {", ".join(others)}.'
    return replace(found, notes=(choice, *found.notes))


def sheet_names(content: bytes, name: str, encodings: Sequence[str], deadline: Deadline) -> list[str]:
    with _explained(name):
        sheets = _sheets(content, name, encodings, deadline)
    return [each.name for each in sheets if each.name and each.has_data and not each.is_hidden]


def _sheets(content: bytes, name: str, encodings: Sequence[str], deadline: Deadline) -> Sequence[Sheet]:
    """By what the file holds, since a bank's "xls" is often a web page. Readers are imported late, to start quickly."""
    if content.startswith(formats.ZIP):
        from desktop_agent.documents.grids import packages

        return packages.sheets(content, name, deadline)
    if content.startswith(formats.OLE):
        from desktop_agent.documents.grids import xls

        return xls.sheets(content, name)
    if content and PurePath(name).suffix.lower() in set(WORKBOOKS) - {".xls"}:
        raise Failed(f"{name} is not a workbook, or is damaged. Save it again from its app.", "unreadable")
    text = decoding.text(content, name, encodings)
    if text.lstrip().startswith(("<", "MIME-Version:")) and "</" in text:
        from desktop_agent.documents.grids import page

        return [Sheet("", lambda: page.rows(text, name))]
    return [Sheet("", lambda: delimited.rows(text, name), is_delimited=True)]


def _choices(sheets: Sequence[Sheet], words: str, name: str) -> Sequence[Sheet]:
    filled = [each for each in sheets if each.has_data]
    names = [each.name for each in filled if each.name]
    if words:
        if named := [each for each in sheets if alike(each.name) == alike(words)]:
            return named[:1]
        raise Question(f'{name} has no sheet called "{words}".', "sheet", "not found", names[:12])
    if filled and all(each.is_hidden for each in filled):
        raise Question(f"Only hidden sheets of {name} hold data. Name the one to read.", "sheet", "hidden", names[:12])
    return [each for each in filled if not each.is_hidden]


def _is_cover(found: Table, wanted: frozenset[str]) -> bool:
    """A sheet with a title or some lines of text, and no table."""
    if found.rows and (len(found.columns) > 1 or bare(found.columns[0]) in wanted):
        return False
    return not any(is_value(row[0]) for row in found.rows[-3:])


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (AgentError, ImportError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Parsers raise every sort of error on a broken file, and Rust's is no Exception.
        raise refusals.damaged(name) from error
