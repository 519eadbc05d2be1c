"""Goals that carry a text from one app to another: pages on which it is fetched, and lessons in which it is used."""

import re
from collections.abc import Sequence
from random import Random

from training.operating.clicks import keypad
from training.operating.exercise import Exercise, line
from training.operating.vocabulary import PHRASES, WORDS, Clause, draw, worded

USES = ("fill", "fill_only", "cell", "cell_of", "write", "append", "overwrite", "make_folder", "rename", "search")
"""The clauses whose value may come from another app."""


def fetching(page: Exercise) -> None:
    random, mode = page.random, page.one("whole", "whole", "fact", "table", "table", "sheet", "sum", "sum")
    if mode == "sum":
        page.ask("{what}", what=page.one(*PHRASES["sought_sum"]).format(sum=(sum_ := keypad(page))))
        page.do(f"type {sum_.replace(' ', '')}=")
        page.look()
        page.noted = str(random.randint(2, 9999))
        page.body = page.body.replace("keys += event.key", f"(keys += event.key).endsWith('=') ? {page.noted} : keys")
        return page.do(f"note {page.noted}")
    if mode in ("whole", "fact"):
        facts = {each: page.word("codes", "people", "places") for each in random.sample(WORDS["facts"], 3)}
        key = page.one(*facts)
        text = "\n".join(f"{name.capitalize()}: {value}" for name, value in facts.items())
        text = text if mode == "fact" else page.one(facts[key], page.prose(3), f"{page.prose(2)}\n{page.prose(3)}")
        page.body += f'<textarea rows="4" cols="30">{text}</textarea>'
        page.ask("{what}", what=page.one(f"the {key}", "the text" if mode == "whole" else f"the {key}"))
        page.noted = facts[key] if mode == "fact" else text
        return page.do(f"note {facts[key] if mode == 'fact' else 'textarea'}")
    columns, people = page.words("amounts", random.randint(1, 2)), page.words("people", random.randint(2, 4))
    rows = [["Name", *columns], *([each, *(str(random.randint(10, 999)) for _ in columns)] for each in people)]
    cell = '<input role="gridcell" aria-label="{}{}" size="5" value="{}">' if mode == "sheet" else "<td>{2}</td>"
    start, end = ('<div role="row">', "</div>") if mode == "sheet" else ("<tr>", "")
    body = "".join(
        start + "".join(cell.format("ABC"[x], y + 1, each) for x, each in enumerate(row)) + end
        for y, row in enumerate(rows)
    )
    page.body += f'<div role="grid">{body}</div>' if mode == "sheet" else line(f"<table>{body}</table>")
    x, y = random.randint(1, len(columns)), random.randint(1, len(people))
    what = page.one(*PHRASES["sought_figure"]).format(who=rows[y][0], column=columns[x - 1].lower())
    page.ask("{what}", what=f"cell {'ABC'[x]}{y + 1}" if mode == "sheet" and page.chance(0.4) else what)
    page.noted = rows[y][x]
    return page.do(f"note {page.noted}")


def across(what: str, use: Sequence[Clause], value: str, random: Random) -> str:
    """One goal for both apps, in which `what` takes the place of `value`."""
    source, app = random.sample(WORDS["apps"], 2)
    frame = random.choice(PHRASES["across"])
    stands = (
        random.choice(["it", "that", "the result"])
        if "{what}" in frame
        else f"{what} {random.choice(['from', 'in'])} {source}"
    )
    marked = [
        Clause(each.key, {name: "\0" if said == value else said for name, said in each.slots.items()}) for each in use
    ]
    rest = re.sub('"?\0"?', lambda _: stands, worded(marked, random)).rstrip(".")
    return frame.format(what=what, source=source, app=app, use=rest[0].lower() + rest[1:])


def anything(random: Random) -> str:
    if random.random() < 0.25:
        return random.choice(PHRASES["sought_sum"]).format(
            sum=f"{random.randint(2, 999)} {random.choice('+-*/')} {random.randint(2, 99)}"
        )
    figure = random.choice(PHRASES["sought_figure"]).format(
        who=draw("people", random), column=draw("amounts", random).lower()
    )
    return random.choice([figure, f"the {draw('facts', random)}", "the text"])
