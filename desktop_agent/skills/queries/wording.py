"""Names a query's columns, and tells its working."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from desktop_agent.core.phrases import counted
from desktop_agent.core.tables import Calculation, Column, Group, Mean, Measure, Outcome, Percent, Query, Skipped, Term

SIGNS = {"=": "", "!=": "not ", "<": "below ", "<=": "at most ", ">": "above ", ">=": "at least "}
_TITLES = {"sum": "Total", "average": "Average", "median": "Median", "min": "Lowest", "max": "Highest"}
_TITLES |= {"distinct": "Different", "share": "Share of"}
_OF_DATES = {"min": "Earliest", "max": "Latest"}
_THEN = {"average": "the average of those", "count": "how many those are", "difference": "the second less the first"}


def term_name(term: Term, columns: Sequence[Column], quote: str = '"') -> str:
    match term:
        case Decimal():
            return f"{term:f}"
        case Percent(value):
            return f"{value:f}%"
        case Mean():
            return "its average"
        case Calculation(left, sign, right):
            is_loose = isinstance(left, Calculation) and left.sign in "+-" and sign in "*/"
            first = term_name(left, columns, quote)
            return f"{f'({first})' if is_loose else first} {sign.replace('*', '×')} {term_name(right, columns, quote)}"
    return f"{quote}{columns[term if isinstance(term, int) else term.column].name}{quote}"


def titles(query: Query, columns: Sequence[Column], added: str) -> tuple[str, ...]:
    """The header of the outcome."""
    if query.then:
        return (f"{query.then.capitalize()}: {_measure(query.measures[0], columns, '').lower()}",)
    if query.measures or query.groups:
        groups = [each.period.capitalize() if each.period else columns[each.column].name for each in query.groups]
        return (*groups, *(_measure(each, columns, "") for each in query.measures))
    own = [columns[at].name for at in query.columns or range(len(columns))]
    return (*own, *([added or term_name(query.added, columns, "")] if query.added is not None else []))


def working(query: Query, columns: Sequence[Column], where: str, outcome: Outcome, size: int) -> list[str]:
    """What was worked out, and what became of each of the table's `size` rows."""
    told = [f"Worked out: {'; '.join(_steps(query, columns, where))}.", f"Rows: {_account(query, outcome, size)}."]
    told += [_skipped(each, columns[each.column]) for each in outcome.skipped]
    if outcome.tied:
        told.append(f"{counted(outcome.tied, 'more row')} would tie with the last one shown.")
    elif outcome.size > 1 and (query.limit == 1 or query.place):
        told.append(f"These {outcome.size:,} are tied.")
    return told


def _measure(measure: Measure, columns: Sequence[Column], quote: str) -> str:
    if measure.term is None:
        return "Rows" if measure.function == "count" else "Share of rows"
    is_date = isinstance(measure.term, int) and columns[measure.term].kind == "date"
    title = (is_date and _OF_DATES.get(measure.function)) or _TITLES[measure.function]
    name = term_name(measure.term, columns, quote)
    return name if not quote and name.lower().startswith(title.lower()) else f"{title} {name}"


def _group(group: Group, columns: Sequence[Column]) -> str:
    return f"{group.period} of " * bool(group.period) + term_name(group.column, columns)


def _steps(query: Query, columns: Sequence[Column], where: str) -> Iterator[str]:
    def listed(places: Sequence[int]) -> str:
        return ", ".join(term_name(at, columns) for at in places)

    groups = " and ".join(_group(each, columns) for each in query.groups)
    measures = [
        _measure(each, columns, '"').replace("Rows", "Number of rows", each.term is None) for each in query.measures
    ]
    if measures:
        yield ", ".join(each[0].lower() + each[1:] for each in measures) + f" for each {groups}" * bool(groups)
    elif query.added is not None:
        yield f"a new column, {term_name(query.added, columns)}"
    else:
        yield f"each different {groups}" if groups else listed(query.columns) or "whole rows"
    yield f"where {where}" if where else "no filter"
    if query.repeats:
        same = f"an earlier one's {listed(query.same)}" if query.same else "an earlier one"
        yield f"{'without' if query.repeats == 'drop' else 'only'} the rows that repeat {same}"
    if query.having:
        yield "only where that is " + " and ".join(f"{SIGNS[sign]}{bound:f}" for sign, bound in query.having)
    for sort in query.order:
        if sort.term is None and not (query.measures or query.groups or query.added is not None):
            yield "from the start" if sort.is_down else "from the end"
        else:
            by = "" if sort.term is None else f" {term_name(sort.term, columns)}"
            yield f"{'highest' if sort.is_down else 'lowest'}{by} first"
    if query.limit or query.place:
        yield f"the first {query.limit:,}" if query.limit else f"place {query.place}"
    if query.then:
        yield f"then {_THEN[query.then]}"


def _account(query: Query, outcome: Outcome, size: int) -> str:
    dropped = outcome.repeated if query.repeats != "only" else outcome.matched - outcome.repeated
    others = {
        "left out by the filter": size - outcome.matched,
        "dropped as duplicates" if query.repeats != "only" else "not duplicates": dropped,
    }
    skipped = outcome.matched - dropped - outcome.used
    told = [f"{count:,} {why}" for why, count in others.items() if count]
    return ", ".join([f"{outcome.used:,} of {size:,} used", *told, f"{skipped:,} skipped"])


def _skipped(skipped: Skipped, column: Column) -> str:
    rows = counted(skipped.rows, "row")
    if not skipped.example:
        return f'"{column.name}" is blank in {rows}.'
    lacking, where = "date" if column.kind == "date" else "number", f"Line {skipped.line}" if skipped.line else "One"
    return f'"{column.name}" has no {lacking} in {rows}. {where} holds "{skipped.example[:40]}".'
