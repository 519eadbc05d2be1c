"""The child process that calculates a workbook. It answers with nothing where its figures cannot be trusted."""

import faulthandler
import io
import math
import re
import signal
import sys
from collections.abc import Iterator
from zipfile import ZipFile

import formualizer
from python_calamine import CalamineWorkbook

MOST_SECONDS = 60
_FORMULA = re.compile(r"<(?:\w+:)?(?:f|definedName)(?: [^>]*)?(?<!/)>([^<]+)")
_QUOTED = re.compile(r"\"[^\"]*\"|&quot;.*?&quot;|'[^']*'|\[[^\[\]]*\]")
_VOLATILE = {"TODAY", "NOW", "RAND", "RANDBETWEEN"}


def main() -> None:
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
    else:
        signal.alarm(MOST_SECONDS)
    old, new = sys.stdin.buffer.read(int(sys.argv[1])), sys.stdin.buffer.read()
    functions = _functions(new)
    if all(map(_is_known, functions)) and (functions & _VOLATILE or _agrees(old)):
        sys.stdout.buffer.write(formualizer.recalculate_xlsx_bytes(new)["bytes"])


def _functions(content: bytes) -> set[str]:
    package = ZipFile(io.BytesIO(content))
    parts = (each for each in package.namelist() if re.fullmatch(r"xl/(workbook|worksheets/[^/]+)\.xml", each))
    formulas = (each for part in parts for each in _FORMULA.findall(package.read(part).decode(errors="replace")))
    return {name.upper() for each in formulas for name in re.findall(r"([\w.]+)\(", _QUOTED.sub("", each))}


def _is_known(function: str) -> bool:
    """Asked beforehand, since inside an IFERROR an unknown one would give a wrong value and no error."""
    book = formualizer.Workbook()
    book.add_sheet("probe")
    book.set_formula("probe", 1, 1, f"={function}(1)")
    answer = book.evaluate_cell("probe", 1, 1)
    return not (isinstance(answer, dict) and answer.get("kind") in ("Name", "NImpl"))


def _agrees(content: bytes) -> bool:
    """Whether it finds, for the ledger as it was, the values that the user's own app stored."""
    pairs = zip(_cells(content), _cells(formualizer.recalculate_xlsx_bytes(content)["bytes"]), strict=True)
    return all(_is_same(cell, ours.get(place, 0)) for theirs, ours in pairs for place, cell in theirs.items())


def _cells(content: bytes) -> Iterator[dict[tuple[int, int], object]]:
    """Less the zeros, which programs that cannot calculate store for every formula."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for name in book.sheet_names:
        rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
        yield {(row, column): cell for row, cells in enumerate(rows) for column, cell in enumerate(cells) if cell}


def _is_same(theirs: object, ours: object) -> bool:
    if isinstance(theirs, int | float) and isinstance(ours, int | float):
        return math.isclose(theirs, ours, rel_tol=1e-9, abs_tol=1e-9)
    return theirs == ours


if __name__ == "__main__":
    main()
