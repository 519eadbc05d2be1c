"""Practice pages that behave like a spreadsheet."""

import json

from training.operating.apps import save
from training.operating.exercise import Exercise, button, line
from training.operating.vocabulary import WORDS


def _grid(page: Exercise) -> tuple[list[list[str]], dict[str, str]]:
    """Adds a sheet, and gives its filled rows and all its cells."""
    random = page.random
    columns, people = page.words("amounts", random.randint(1, 2)), page.words("people", random.randint(2, 4))
    rows = [
        [page.one("Name", "Who", "Item"), *columns],
        *([each, *(str(random.randint(1, 99)) for _ in columns)] for each in people),
    ]
    cells = {
        f"{'ABCD'[x]}{y + 1}": (rows[y][x] if y < len(rows) and x < len(rows[0]) else "")
        for y in range(7)
        for x in range(4)
    }
    boxes = (
        f'<input role="gridcell" aria-label="{name}" id="{name}" size="5" value="{text}"'
        ' onmousedown="window.from = id" onclick="select()" onmouseup="window.to = id">'
        for name, text in cells.items()
    )
    page.body += (
        '<div role="grid" style="width: 460px">'
        + "".join(f'<div role="row">{"".join(row)}</div>' for row in zip(*[boxes] * 4, strict=True))
        + "</div>"
    )
    return rows, cells


def values(page: Exercise) -> None:
    random, (rows, cells) = page.random, _grid(page)
    columns, people = rows[0][1:], [row[0] for row in rows[1:]]
    x, y, last, number = (
        random.randint(1, len(columns)),
        random.randrange(len(people)),
        len(rows),
        str(random.randint(100, 999)),
    )
    letter, column = "ABCD"[x], page.one(columns[x - 1], columns[x - 1].lower())
    wanted: dict[str, str] = {}
    match mode := page.one("cell", "cell", "cell_of", "cell_of", "cell_clear", "cell_total", "column_total", "new_row"):
        case "cell":
            for cell in random.sample(list(cells), random.randint(1, 3)):
                wanted[cell] = page.one(str(random.randint(1, 999)), page.word("words", "places"), f"=B2*{y + 2}")
                page.ask(mode, cell=cell, value=wanted[cell])
        case "cell_of":
            wanted = {f"{letter}{y + 2}": number}
            page.ask(mode, who=people[y], column=column, value=number)
        case "cell_clear":
            wanted = {f"{letter}{y + 2}": ""}
            page.ask(mode, cell=f"{letter}{y + 2}")
        case "new_row":
            who = page.word("people")
            wanted = {f"A{last + 1}": who, f"{letter}{last + 1}": number}
            page.ask(mode, who=who, column=column, value=number)
        case _:
            wanted = {(cell := f"{letter}{last + 1}"): f"=SUM({letter}2:{letter}{last})"}
            page.ask(mode, cell=cell, first=f"{letter}2", last=f"{letter}{last}", column=column)
    for cell, value in wanted.items():
        page.do(f"set {cell} := {value}".strip())
    page.conditions += [f"at('{cell}').value == {json.dumps(text)}" for cell, text in (cells | wanted).items()]
    save(page)


def commands(page: Exercise) -> None:
    """Cells are chosen, and then a command."""
    mode = page.one("cell_style", "range_style", "header_style", "sort_up", "sort_down", "row_drop")
    styles, drop = page.random.sample(WORDS["styles"], 2), page.one("Delete Rows", "Delete Row", "Remove Row")
    up, down = page.one("Sort Ascending,Sort Descending", "Sort A to Z,Sort Z to A").split(",")
    command = {"sort_up": up, "sort_down": down, "row_drop": drop}.get(mode, styles[0])
    offered = dict.fromkeys([command, *page.random.sample([*styles, drop], 2), *["Sort", up, down] * ("sort" in mode)])
    script = "log([this.textContent, window.from, window.to].join(' '))"
    page.body += line(*(button(each, script) for each in sorted(offered)))
    rows, _ = _grid(page)
    y, letter = page.random.randint(2, len(rows)), page.one(*"ABC"[: len(rows[0])])
    first, last = {
        "cell_style": [f"{letter}{y}"] * 2,
        "range_style": [f"{letter}1", f"{letter}{y}"],
        "header_style": ["A1", f"{'ABC'[len(rows[0]) - 1]}1"],
        "row_drop": [f"A{y}"] * 2,
    }.get(mode, ["A1", "A1"])
    page.ask(mode, cell=first, first=first, last=last, name=command.lower(), who=rows[y - 1][0])
    page.do(f"click {first}" if first == last else f"drag {first} := {last}")
    page.do(f"click {command}", f"{command} {first} {last}")
    save(page)
