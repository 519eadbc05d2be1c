"""Lays a draft over its question. What it dropped or invented is a fault, and says how to ask the model again."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from desktop_agent.core.gbnf import literal
from desktop_agent.skills.queries import spans
from desktop_agent.skills.queries.linking import Link, Linked
from desktop_agent.skills.queries.spans import Span
from desktop_agent.skills.queries.syntax import Condition, Draft
from desktop_agent.skills.queries.usage import Fault, Rules, Usage, cues
from desktop_agent.skills.queries.words import COMMON, plain, stems

_MISSPELT = 0.82
_NAME = re.compile(r"\b(?:for|in|from|at|to|with|did|does|has|on) (?:the )?([^\W\d]{3,})")


def faults(draft: Draft, linked: Linked) -> list[Fault]:
    usage = Usage(draft, linked)
    checks = (_invented, _dropped_values, _dropped_dates, _dropped_numbers, _strangers, _reversed, _cued, _passed_over)
    return [fault for check in (*checks, _not_added_up, _ranked_by_text) for fault in check(usage)]


def _unplaced(span: Span) -> str:
    return f'I could not tell what to do with "{span.text}".'


def _invented(usage: Usage) -> Iterator[Fault]:
    linked = usage.linked
    for each in usage.draft.conditions:
        at, gone = each.subject, usage.keeping(without=each)
        if "today" in each.values and not re.search(cues()["now"], linked.text):
            yield Fault("I could not tell which days you mean.", gone)
        if not each.values and not re.search(cues()["blank"], linked.text):
            yield Fault("", gone)
        if isinstance(at, int) and linked.is_worded(at) and each.word in ("=", "!="):
            known = {*linked.said(at), *linked.pair(at)}
            yield from (_unlinked(usage, each, at, value) for value in each.values if value not in known)


def _unlinked(usage: Usage, condition: Condition, at: int, value: str) -> Fault:
    """A filter on a value that code did not find in its column. If it is in no row, the user hears so later."""
    linked, gone = usage.linked, usage.keeping(without=condition)
    elsewhere = [each for each in linked.links if each.span.text == value and each.is_whole]
    answers = [each for each in linked.links if each.column == at and linked.piece(each.span) > 1]
    if better := elsewhere or answers[-1:]:
        return Fault("", usage.keeping(usage.tests(better), condition))
    names = {word for name in linked.labels.values() for word in stems(name)}
    is_idle = names.issuperset(stems(value)) or set(value.split()) <= COMMON or len(value) < 2
    return Fault("", gone if is_idle and not value.isdecimal() else {})


def _dropped_values(usage: Usage) -> Iterator[Fault]:
    links = usage.linked.links
    for link in links:
        if link.is_sure and not usage.is_settled(
            link.span, (each.span for each in links if each.column == link.column)
        ):
            yield Fault(_unplaced(link.span), _with_value(usage, link))


def _with_value(usage: Usage, link: Link) -> Rules:
    linked = usage.linked
    for each in usage.draft.conditions:
        if each.subject == link.column and each.word in ("=", "!="):
            values = [*(value for value in each.values if value in linked.said(link.column)), link.span.text]
            return usage.keeping(literal(f"{linked.labels[link.column]} {each.word} {' | '.join(values)}"), each)
    return usage.keeping(usage.tests(each for each in linked.links if each.span == link.span))


def _dropped_dates(usage: Usage) -> Iterator[Fault]:
    linked = usage.linked
    uses_date = any(each.overlaps(used) for each in linked.dates for used in usage.spans)
    for span in linked.dates:
        is_verb = span.text == "may" and re.search(r"\b(you|it|that|which) $", linked.text[: span.start])
        lends_year = span.text.isdecimal() and uses_date
        has_dates = any(each.kind == "date" for each in linked.columns)
        is_whole_table = span.text in linked.title and not has_dates
        if span.text == "today" or is_verb or lends_year or is_whole_table or usage.is_settled(span, linked.dates):
            continue
        tests = ["timed"] * has_dates + [f"numeric compared {literal(span.text)}"] * span.text.isdecimal()
        if not tests:
            yield Fault(f'No column holds dates, so I cannot pick out "{span.text}".')
            continue
        dated = next((each for each in usage.draft.conditions if _is_dated(linked, each)), None)
        said = " | ".join(literal(each.text) for each in linked.dates)
        if len(linked.dates) > 1:
            tests = ['dated " between " date " and " date | dated " = " date " | " date']
        yield Fault(_unplaced(span), {**usage.keeping(" | ".join(tests), dated), "date": said})


def _is_dated(linked: Linked, condition: Condition) -> bool:
    return isinstance(condition.subject, int) and linked.columns[condition.subject].kind == "date"


def _dropped_numbers(usage: Usage) -> Iterator[Fault]:
    linked, query = usage.linked, usage.draft.query
    for span in linked.numbers:
        is_word = not span.text.isdecimal() and (spans.number(span.text) in (None, 1) or span.text in ("千", "百"))
        is_glued = re.search(r"[a-z]{2}$", linked.text[: span.start]) and not linked.text[: span.start].endswith("top")
        if is_word or is_glued or any(map(span.overlaps, linked.dates)):
            continue
        number, before, after = literal(span.text), linked.text[: span.start], linked.text[span.end :]
        is_bound = bool(_signs(before, after))
        is_limit = not is_bound and re.search(cues()["limit"], f"{before}#{after}")
        is_misused = (is_bound and span.text not in usage.values and not query.having) or (
            is_limit and not (query.limit or query.place)
        )
        if usage.is_settled(span, linked.numbers) and not (is_misused and len(linked.starts) == 1):
            continue
        if is_limit or (query.order and not is_bound):
            yield Fault(_unplaced(span), {"order": f'("; top " | "; bottom ") {number} (" " key)?'})
        elif query.added is not None and not is_bound:
            yield Fault(_unplaced(span), {"sum": f'numeric (sign numeric)? sign {number} "%"?'})
        else:
            kept = usage.keeping()["filters"]
            test = f'(sum | coded) (compared {number} | " between " number " and " number)'
            having = f' | "; having" compared {number}' * bool(query.groups)
            yield Fault(_unplaced(span), {"filters": f'{kept} ("; where " {test}{having})'})


def _strangers(usage: Usage) -> Iterator[Fault]:
    """A name that is in no row, which the model passed over in silence."""
    linked = usage.linked
    known = {word for name in (*linked.labels.values(), linked.title) for word in stems(name)}
    cells = [plain(each) for column in linked.columns for each in column.values[:500]]
    values = [each.span for each in linked.links]
    for found in _NAME.finditer(linked.text):
        span = Span(*found.span(1), found[1])
        is_known = span.text in COMMON or known.issuperset(stems(span.text)) or re.fullmatch(cues()["names"], span.text)
        if is_known or any(map(span.overlaps, (*linked.dates, *linked.numbers, *values))):
            continue
        is_name = span.text.capitalize() in linked.original and not linked.original.istitle()
        if not usage.is_settled(span, values) and (is_name or get_close_matches(span.text, cells, 1, _MISSPELT)):
            yield Fault(_unplaced(span), value=span.text)


def _signs(before: str, after: str) -> list[str]:
    """The comparisons that the words on either side of a value stand for, the surest first."""
    found = [sign for sign, cue in cues()["after"].items() if re.match(rf"%? ?(\w+ )?{cue}", after)]
    return found + [sign for sign, cue in cues()["before"].items() if re.search(rf"{cue} ?(the )?\W?$", before)]


def _reversed(usage: Usage) -> Iterator[Fault]:
    for each in usage.draft.conditions:
        found = {span for span in usage.spans if each.values and span.text == each.values[0]}
        if len(found) == 1 and each.word != "between" and (sign := _meant(usage, each, found.pop())) != each.word:
            test = each.written.split(" ", 2)[2].replace(f" {each.word} ", f" {sign} ", 1)
            yield Fault(f'I could not tell how you mean "{each.values[0]}".', usage.keeping(literal(test), each))


def _meant(usage: Usage, condition: Condition, span: Span) -> str:
    """The condition's own sign, unless a comparison or a "not" right beside its value goes against it."""
    at, word, negation = condition.subject, condition.word, cues()["negation"]
    before, after = usage.rest[: span.start], usage.rest[span.end :]
    is_denied = bool(re.search(negation, before))
    if isinstance(at, int) and usage.linked.columns[at].kind == "text":
        if word not in ("=", "!=") or span.text in ("yes", "no"):
            return word
        is_near = bool(re.search(rf"(?!no,){negation}[^_,]{{0,12}}$|\b(un|non-?|in)$", before))
        return "!=" if is_near else word if is_denied or re.search(negation, after) else "="
    signs = _signs(before, after)
    # "Remove those under 5" keeps the others, but the "no" of "no less than" is a part of the comparison.
    is_plain = not is_denied or (signs[:1] in ([">="], ["<="]) and not re.search("remove|drop|exclud", before))
    return signs[0] if signs and is_plain else word


def _cued(usage: Usage) -> Iterator[Fault]:
    """Words such as "average" or "lowest" with nothing for them in the query, and the other way round."""
    text, query, written = usage.rest, usage.draft.query, usage.draft.written
    is_figure = bool(query.measures) and not query.groups and not re.search(r"\b(which|who|when)\b|[哪谁]", text)
    for need in cues()["needs"]:
        said = re.search(need["says"], text)
        if said and not re.search(need.get("unless", "$^"), text) and not re.search(need["written"], written):
            # A follow-up may have put something else in its place.
            is_final = said.start() >= usage.linked.starts[-1]
            doubt = f"I could not tell {need['doubt']}." if "doubt" in need and is_final else ""
            rules = need.get("figure", need["rules"]) if is_figure else need["rules"]
            yield Fault(doubt, rules if is_final or not _is_replaced(usage) else {})
    for allowed in cues()["allows"]:
        if re.search(allowed["written"], written) and not re.search(allowed["says"], usage.linked.text):
            yield Fault(f"I could not tell {allowed['doubt']}." if "doubt" in allowed else "", allowed["rules"])


def _is_replaced(usage: Usage) -> bool:
    last = usage.rest[usage.linked.starts[-1] :]
    return any(re.search(need["says"], last) for need in cues()["needs"])


def _passed_over(usage: Usage) -> Iterator[Fault]:
    """A column that the question names for a purpose, and that the draft has no use for."""
    linked, query, asked = usage.linked, usage.draft.query, set(stems(usage.linked.text))
    numbers = {at for at in usage.columns if linked.columns[at].kind == "number"}
    unnamed = {at for at in numbers & usage.worked_on if asked.isdisjoint(stems(linked.labels[at]))}
    for at, (*_, span) in linked.named.items():
        if at in usage.columns or at not in linked.labels or any(map(span.overlaps, usage.spans)):
            continue
        column, before, name = linked.columns[at], linked.text[: span.start], linked.labels[at]
        if span.text.removesuffix("s") not in (name.removesuffix("s"), "quantity", "quantitie", "qty"):
            continue  # "How far" does not name a fare.
        if column.kind == "number" and not column.is_year:
            kept = " | ".join(literal(linked.labels[each]) for each in [at, *sorted(numbers - unnamed)])
            yield Fault("", {"numeric": kept} if unnamed else {})
        elif unnamed and re.search(cues()["object"], before) and (odd := _quantity(column.values)):
            yield Fault(f'"{column.name}" does not hold plain numbers, but cells such as "{odd}".')
        elif column.kind == "text" and re.search(cues()["each"], before) and query.measures:
            # "Per order" is a row, and no group.
            is_row = len(column.values) > 12 and query.measures[0].function == "average"
            grouped = f'measure (", " measure)? "; by " {literal(name)} filters having? order then?'
            yield Fault("", {} if is_row or query.groups else {"summary": grouped})


def _not_added_up(usage: Usage) -> Iterator[Fault]:
    """A look-up, where the question asks for one figure and its filters leave many rows."""
    linked, query = usage.linked, usage.draft.query
    if len(query.columns) != 1 or query.order or not re.search(cues()["amount"], linked.text):
        return
    column, tested = linked.columns[query.columns[0]], usage.columns - set(query.columns)
    is_amount = column.kind == "number" and not column.is_year and not re.search(cues()["rate"], column.name)
    if is_amount and all(linked.columns[at].has_repeats for at in tested):
        yield Fault("", {"root": "summary", "measure": '"sum " sum'})


def _ranked_by_text(usage: Usage) -> Iterator[Fault]:
    """The biggest rows are not those that come last in the alphabet, or in the year."""
    query, linked = usage.draft.query, usage.linked
    key = query.order[0].term if query.limit else None
    if not isinstance(key, int) or key in linked.named:
        return
    kind, is_sized = linked.columns[key].kind, re.search(cues()["size"], usage.rest)
    if kind == "text" or (kind == "date" and is_sized):
        yield Fault("I could not tell what to rank the rows by.", {"key": "sum" if is_sized else "sum | dated"})


def _quantity(cells: tuple[str, ...]) -> str:
    found = [each for each in cells if re.match(r"\W{0,2}\d", each)]
    return found[0][:40] if 2 * len(found) > len(cells) else ""
