"""What the model reads, and the grammar that holds it to the table's columns and the question's own words."""

from collections.abc import Iterable, Mapping

from desktop_agent.core import gbnf
from desktop_agent.core.gbnf import literal
from desktop_agent.skills.queries.linking import Linked

FREE_NUMBERS = ("0", "1")
"""A question means these without saying them: "negative", "the best"."""
_FIXED = {
    "root": '(rows | summary) ("; dedupe" columns? | "; repeats" columns?)?',
    "rows": '("show" columns? | "list" columns | "add " sum ("; as " span)?) filters order',
    "summary": 'measure (", " measure){0,4} (filters | "; by " group (", " group){0,2} filters having? order then?)',
    "columns": '" " column (", " column){0,7}',
    "measure": '"count" | "distinct " column | "share" (" " sum)? | ("sum" | "average" | "median") " " sum'
    ' | ("min" | "max") " " (sum | column)',
    "group": 'column | ("day" | "weekday" | "week" | "month" | "quarter" | "year") " of " dated',
    "filters": '("; where " test (("; where " | "; or ") test){0,4})?',
    "having": '"; having" (compared number | " between " number " and " number)',
    "order": '(("; top " | "; bottom ") number (" " key)? | ("; sort " ("up" | "down") (" " key)?){1,3})?',
    "then": '"; then " ("average" | "count" | "difference")',
    "key": "column | sum",
    "sum": '(numeric | "(" numeric sign operand ")") (sign operand){0,2} | dated " - " dated',
    "operand": 'numeric | number "%"? | "100"',
    "sign": '" + " | " - " | " * " | " / "',
    "compared": '" = " | " != " | " < " | " <= " | " > " | " >= "',
    "test": 'column (" blank" | " filled") | worded | counted | timed',
    "counted": '(sum | coded) (compared (number (" | " number){0,3} | numeric | "average")'
    ' | " between " number " and " number)',
    "timed": 'dated (compared (date (" | " date){0,3} | dated) | " between " (date | number) " and " date)',
}


def shown(linked: Linked) -> str:
    """The text columns, then after # the numbers and after @ the dates. After = stand the words that a column holds."""

    def described(at: int) -> str:
        if said := linked.said(at):
            return f"{linked.labels[at]} = {' | '.join(said[:5])}"
        return linked.labels[at] + (f" ({'/'.join(pair)})" if (pair := linked.pair(at)) else "")

    marks = {"": ("text", "code"), " #": ("number",), " @": ("date",)}
    kinds = {mark: [at for at in linked.labels if linked.columns[at].kind in kind] for mark, kind in marks.items()}
    listed = "".join(f"{mark} {', '.join(map(described, found))}" for mark, found in kinds.items() if found)
    return f"{listed}\n {linked.text}"


def grammar(linked: Linked, narrowed: Mapping[str, str] | None = None) -> str:
    """`narrowed` takes the place of the rules of the same names."""

    def of(*kinds: str) -> list[int]:
        return [at for at in linked.labels if linked.columns[at].kind in kinds]

    def names(places: Iterable[int]) -> str:
        return _either(linked.labels[at] for at in places)

    rules = _FIXED | gbnf.spans("span", linked.text.replace(";", ",").replace("|", ",") or "?")
    worded = []
    for at in of("text", "code"):
        rules[f"value{at}"] = " | ".join([*map(literal, [*linked.said(at), *linked.pair(at)]), "span"])
        tests = '(" = " | " != " | " has " | " lacks " | " starts " | " ends ")'
        worded.append(f'{literal(linked.labels[at])} {tests} value{at} (" | " value{at}){{0,5}}')
    rules |= {
        "column": names(linked.labels),
        "numeric": names(of("number")),
        "coded": names(of("code")),
        "dated": names(of("date")),
        "worded": " | ".join(worded) or _NEVER,
        "number": _either([*(each.text for each in linked.numbers), *FREE_NUMBERS]),
        "date": _either([*(each.text for each in linked.dates), "today"]),
    }
    return gbnf.written({**rules, **(narrowed or {})})


_NEVER = literal("\U0010fffd")
"""For a kind of column that the table lacks. A grammar has no rule that matches nothing."""


def _either(texts: Iterable[str]) -> str:
    return " | ".join(map(literal, dict.fromkeys(texts))) or _NEVER
