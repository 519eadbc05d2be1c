"""Questions about tables with their queries, each put through the product's own linking, prompt and grammar."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from desktop_agent.skills.queries.grammar import grammar, shown
from desktop_agent.skills.queries.linking import Linked, link
from desktop_agent.skills.queries.words import label, plain
from training.clerk.figures import figures
from training.clerk.schemas import Drawn, Schema, Wording, draw, pools, schemas, sections

_ROLES = {"t": "ts", "u": "ts", "v": "tsb", "s": "s", "z": "s", "p": "pk", "w": "pkt", "x": "xp", "f": "f", "y": "y"}
_ROLES |= {"n": "nq", "o": "nq", "q": "q", "r": "r", "m": "nqr", "l": "nqr", "g": "nqr", "d": "d"}
_ROLES |= {"a": "tspxdr", "j": "tspx", "e": "d", "h": "n"}
"""The kinds of column that each slot of a general question takes."""
_SLOT = re.compile(r"\{([^{}]+?)(\.s|=s|=[23]?|:\d?|#|~|\^|\$|![a-z]+)?\}")
_CHOICE = re.compile(r"\(([^()]*)\)")
_ORDER = ("by", "where", "or", "having", "top", "bottom", "sort", "then", "dedupe", "repeats")
_OPENINGS = ("please ", "can you tell me ", "i want to know ", "quick one: ", "could you work out ", "i need ", "hey, ")
_CLOSINGS = (" please", " in this sheet", " in the table", " for me", ", thanks", " in my spreadsheet", " in the file")


class UnfitError(Exception):
    """The table lacks a column that the wording needs."""


def examples(accepts: Callable[[str, str], bool], random: Random, tally: Counter[str]) -> Iterator[tuple[str, str]]:
    """Endless: what the model reads, and what it should write."""
    for linked, query in cases(random):
        is_kept = accepts(grammar(linked), query)
        tally["kept" if is_kept else "dropped"] += 1
        if is_kept:
            yield shown(linked), query


def cases(random: Random) -> Iterator[tuple[Linked, str]]:
    """Each pass has every wording as often as its weight says, so that a short run misses none."""
    english, chinese = ([each for each in schemas() if each.is_chinese == flag] for flag in (False, True))
    deck = [(wording, english) for wording in sections()["questions"]]
    deck += [(wording, chinese) for wording in sections()["问题"]]
    deck += [(wording, [each]) for each in schemas() for wording in each.questions]
    while True:
        for wording, tables in random.sample(deck, len(deck)):
            for _ in range(30):
                try:
                    yield _Case(random.choice(tables), random).made(wording)
                    break
                except UnfitError:
                    continue


class _Case:
    def __init__(self, schema: Schema, random: Random) -> None:
        self._schema, self._random = schema, random
        self._drawn = [draw(each, random) for each in schema.fields]
        self._bound: dict[str, Drawn] = {}
        self._said: dict[tuple[str, int], str] = {}
        noun = random.choice(schema.nouns)
        self._figures = figures(random, schema.is_chinese)
        self._figures |= {"row": noun, "rows": _plural(noun), "new": random.choice(pools()["new"])}

    def made(self, wording: Wording) -> tuple[Linked, str]:
        words, query = self._unfolded(wording)
        while _CHOICE.search(words):
            words = _CHOICE.sub(lambda found: self._random.choice(found[1].split("|")), words)
        named = {name for name, _ in _SLOT.findall(words + query)} - _ROLES.keys()
        self._bound = {each.field.names[0]: each for each in self._drawn if each.field.names[0] in named}
        question = " ".join(_SLOT.sub(self._spoken, words).split()).replace(" ,", ",")
        clauses = _SLOT.sub(self._written, query).replace("; or where", "; or").split("; ")
        clauses[1:] = sorted(clauses[1:], key=lambda each: _rank(each, plain(question)))
        if len({each.split(" = ")[0] for each in clauses}) < len(clauses):
            raise UnfitError
        return link(self._dressed(question), [each.column for each in self._table()]), "; ".join(clauses)

    def _unfolded(self, wording: Wording) -> tuple[str, str]:
        """With filters in place of {+} and {++}, and a wording from its section in place of each [name]."""
        words, query = wording.words, wording.query
        if slot := re.search(r"\{\+\+?\}", words):
            odds = [0, 7, 3] if slot[0] == "{++}" else [6, 4, 0.4] if "where" in query else [4, 5, 1.5]
            section = sections()["条件" if self._schema.is_chinese else "filters"]
            added = self._random.sample(section, self._random.choices(range(3), odds)[0])
            if len(added) > 1 and all(each.query[:9] in ("where {d}", "where {e}") for each in added):
                raise UnfitError
            texts = [each.words for each in added]
            queries = [each.query for each in added]
            if len(added) > 1:
                texts[1], queries[1] = (each.replace("{v", "{u") for each in (texts[1], queries[1]))
            joint = "" if self._schema.is_chinese else self._random.choice([" ", " ", " ", " and "])
            if slot[0] == "{+}" and texts and joint and self._random.random() < 0.12:
                words = f"{texts.pop()}, {words}"
            words, query = words.replace(slot[0], joint.join(texts)), "; ".join([query, *queries])
        for name in re.findall(r"\[(\w)\]", words):
            part = self._random.choice(sections()[name.replace("g", "m")])
            own = "{g}" if name == "g" else "{m}"
            words = words.replace(f"[{name}]", part.words.replace("{m}", own))
            query = query.replace(f"[{name}]", part.query.replace("{m}", own))
        return words, query

    def _column(self, name: str) -> Drawn:
        if name not in self._bound:
            fitting = [each for each in self._drawn if each.field.role in _ROLES[name]]
            # A filter may be on the very column that is added up, and d and h are the table's main date and amount.
            free = [each for each in fitting if name in "gdeh" or each not in self._bound.values()]
            if not free:
                raise UnfitError
            self._bound[name] = free[0] if name in "dh" else self._random.choice(free)
        return self._bound[name]

    def _value(self, name: str, nth: int, is_plural: bool = False) -> str:
        if (name, nth) not in self._said:
            drawn = self._column(name)
            free = [each for each in drawn.column.values if each not in self._said.values()]
            if not free:
                raise UnfitError
            value = self._random.choice(free)
            if drawn.field.values in ("@person", "@firm") and self._random.random() < 0.2:
                value = value.split()[0]
            self._said[name, nth] = _plural(value) if is_plural else value
        return self._said[name, nth]

    def _piece(self, name: str, form: str) -> str:
        found = re.findall(r"\w{4,}", self._value(name, 1)) or [self._value(name, 1)]
        return str(found[0][: 1 + len(found[0]) % 3] if form == "^" else found[-1])

    def _spoken(self, slot: re.Match[str]) -> str:
        name, form = slot[1], slot[2] or ""
        if name in self._figures and not form:
            sign = self._random.choice("$£€") if name == "#" and self._random.random() < 0.08 else ""
            return sign + self._figures[name]
        if form in ("~", "^", "$"):
            return self._random.choice(["{}", "{}", '"{}"', "'{}'"]).format(self._piece(name, form))
        if form[:1] in ("=", "#"):
            return self._value(name, int(form[1:]) if form[1:].isdigit() else 1, form == "=s")
        return _plural(self._column(name).spoken) if form == ".s" else self._column(name).spoken

    def _written(self, slot: re.Match[str]) -> str:
        name, form = slot[1], slot[2] or ""
        if name in self._figures and not form:
            return plain(self._figures[name]).removeprefix("the ")
        drawn = self._column(name)
        own = label(drawn.column.name)
        if form in (":0", ":1"):
            return f"{own} = {plain(drawn.column.values[int(form[1])])}"
        if form in ("~", "^", "$"):
            return plain(self._piece(name, form))
        if form.startswith("!"):
            return form[1:]
        if not form:
            return own
        value = plain(self._value(name, int(form[1:] or 1)))
        # In "a | b", only the first value follows the column's name.
        is_first = form[0] == "=" and not slot.string[: slot.start()].endswith("| ")
        return f"{own} = {value}" if is_first else value

    def _table(self) -> list[Drawn]:
        """The columns in use and some others. Now and then a value is in no row, and must be copied all the same."""
        share = self._random.choice([0.4, 0.7, 1, 1])
        kept = [each for each in self._drawn if each in self._bound.values() or self._random.random() < share]
        if not self._schema.is_chinese and self._random.random() < 0.3:
            stray = draw(self._random.choice(self._random.choice(schemas()).fields), self._random)
            taken = {name for each in self._drawn for name in (*each.field.names, *each.field.synonyms)}
            is_apart = stray.field.role in "kxfr" and not stray.field.values.startswith("@")
            kept += [stray] * (is_apart and not taken & set(stray.field.names))
        if self._random.random() < 0.04:
            kept = [_without(each, set(self._said.values())) for each in kept]
        return self._random.sample(kept, len(kept)) if self._random.random() < 0.6 else kept

    def _dressed(self, question: str) -> str:
        luck = self._random.random()
        if self._schema.is_chinese:
            return question + "?" * (luck < 0.4)
        if luck < 0.05:
            question = self._random.choice(_OPENINGS) + question
        elif luck < 0.1:
            question += self._random.choice(_CLOSINGS)
        is_asked = question.startswith(("wh", "how")) and not question.endswith("?")
        return question + "?" * (is_asked and self._random.random() < 0.5)


def _without(drawn: Drawn, values: set[str]) -> Drawn:
    if drawn.field.role in "bfy":
        return drawn
    left = tuple(each for each in drawn.column.values if each not in values)
    return replace(drawn, column=replace(drawn.column, values=left))


def _rank(clause: str, question: str) -> tuple[int, int]:
    """Filters come in the order in which the question has them."""
    word = clause.split()[0]
    value = re.split(r" (?:[!<>]?=|[<>]|between|has) ", clause)[-1].split(" | ")[0].split(" and ")[0]
    place = question.find(value) % (len(question) + 1) if word == "where" else 0
    return _ORDER.index(word) if word in _ORDER else -1, place


def _plural(word: str) -> str:
    if not word.isascii() or word.endswith(("ed", "ff", "ing")) or re.search("[^us]s$", word):
        return word
    if word.endswith("person"):
        return word.removesuffix("person") + "people"
    return re.sub(r"(?<=[^aeou])y$", "ie", word) + ("es" if word.endswith(("s", "ch", "sh", "x")) else "s")
