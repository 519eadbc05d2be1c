"""What two linked tables say about each other."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import product

from desktop_agent.core.columns import gist, is_same_unit, name_keys
from desktop_agent.core.phrases import counted
from desktop_agent.core.sheet import Cell, Sheet, measured, spelled, unit_of
from desktop_agent.skills.reconciling.keys import Link
from desktop_agent.skills.reconciling.marks import Marks
from desktop_agent.skills.reconciling.pairs import Keys
from desktop_agent.skills.reconciling.sides import Side

_Group = tuple[list[int], list[int]]
"""Rows of the first table and of the second that belong together, as an invoice and its two part payments do."""


@dataclass(frozen=True)
class Findings:
    headline: str
    parts: Sequence[tuple[str, Sheet]]
    """For the reply, each under its title."""
    sheet: Sheet
    """For saving. Its notes are the working."""


def presence(link: Link, is_missing: bool) -> Findings:
    ours, theirs = link.ours, link.theirs
    groups = [([left], [right]) for left, right in _paired(link.keys)] if link.is_one_to_one else _groups(link.keys)
    matched = {row for rows, _ in groups for row in rows}
    used = [row for row, keys in enumerate(link.keys[0]) if keys]
    rows = [ours.rows[row] for row in used if (row in matched) != is_missing]
    verb = ("has" if len(rows) == 1 else "have") + (" no" if is_missing else " a")
    headline = f"{len(rows):,} of {counted(len(used), 'row')} in {ours.name} {verb} match in {theirs.name}."
    if is_missing and not rows:
        headline = f"Every row in {ours.name} has a match in {theirs.name}." if used else f"{ours.name} has no rows."
    notes, parts = _working(link), [("", Sheet(ours.table.columns, rows))] * bool(rows)
    if blank := len(ours.rows) - len(used):
        headline += f" I could not check {counted(blank, 'row')} with no key."
    spare = sum(map(bool, link.keys[1])) - len({row for _, rows in groups for row in rows})
    notes += [f"{theirs.name} has {counted(spare, 'row')} with no match in {ours.name}."] * bool(spare)
    if unequal := _unequal(link, groups, notes):
        parts.append((f"Matched, but the amounts differ ({len(unequal.rows):,}):\n", unequal))
    return Findings(headline, parts, Sheet(ours.table.columns, rows, (*notes, *ours.notes, *theirs.notes)))


def changes(link: Link) -> Findings:
    old, new = link.ours, link.theirs
    places = {key: index for index, key in enumerate(name_keys(old.table.columns))}
    both = {index: places[key] for index, key in enumerate(name_keys(new.table.columns)) if key in places}
    keyed = {pair.places[1]: pair.places[0] for pair in link.pairs}
    compared = {index: place for index, place in both.items() if index not in keyed}

    def differences(left: int, right: int) -> list[tuple[str, Cell, Cell]]:
        cells = ((new.table.columns[at], old.rows[left][place], new.rows[right][at]) for at, place in compared.items())
        return [each for each in cells if not _is_same(*each[1:])]

    pairs = _versions(link, [[*compared.values()], [*compared]])
    changed = [(right, found) for left, right in pairs if (found := differences(left, right))]
    removed = [old.rows[row] for row in sorted(set(range(len(old.rows))) - {left for left, _ in pairs})]
    added = [new.rows[row] for row in sorted(set(range(len(new.rows))) - {right for _, right in pairs})]
    counts = f"{len(added):,} added, {len(removed):,} removed, {len(changed):,} changed"
    headline = f"Rows from {old.name} to {new.name}: {counts}, {len(pairs) - len(changed):,} the same."
    both |= keyed
    for side, shared, fate in ((new, both, "New"), (old, both.values(), "Gone")):
        if own := [f'"{name}"' for index, name in enumerate(side.table.columns) if index not in shared]:
            headline += f" {fate}, and so not compared: the column {', '.join(own)}."
    cells = [(*(new.rows[row][at] for at in keyed), *each) for row, found in changed for each in found]
    parts = [
        ("Added:\n", Sheet(new.table.columns, added)),
        ("Removed:\n", Sheet(old.table.columns, removed)),
        ("Changed:\n", Sheet((*(new.table.columns[at] for at in keyed), "Column", "Old", "New"), cells)),
    ]
    width = range(len(new.table.columns))
    rows: list[Sequence[Cell]] = [("added", *row, None) for row in added]
    rows += [("removed", *(row[both[at]] if at in both else None for at in width), None) for row in removed]
    rows += [("changed", *new.rows[row], "; ".join(map(_told, found))) for row, found in changed]
    notes = (
        *_working(link, "matched by their whole content"),
        "Case, spacing and the spelling of numbers and dates are not changes.",
    )
    sheet = Sheet(("Change", *new.table.columns, "Old and new"), rows, (*notes, *old.notes, *new.notes))
    return Findings(headline, [each for each in parts if each[1].rows], sheet)


def _told(difference: tuple[str, Cell, Cell]) -> str:
    name, old, new = difference
    return f"{name}: {spelled(old) or '(blank)'} → {spelled(new) or '(blank)'}"


def _is_same(old: Cell, new: Cell) -> bool:
    return (old == new or gist(old) == gist(new)) and is_same_unit({unit_of(old), unit_of(new)})


def _working(link: Link, fate: str = "skipped") -> list[str]:
    notes = link.notes
    for side, keys in zip((link.ours, link.theirs), link.keys, strict=True):
        blank = [str(line) for line, each in zip(side.table.lines, keys, strict=True) if not each]
        lines = f" for lack of a key (line {', '.join(blank[:10])}{', …' * (len(blank) > 10)})" * bool(blank)
        rest = f", {len(blank):,} {fate}{lines}" if blank else ", 0 skipped"
        notes.append(f"{side.name}: {counted(len(keys) - len(blank), 'row')} used{rest}.")
    return notes


def _paired(keys: Sequence[Keys]) -> Iterator[tuple[int, int]]:
    """Each row with at most one other, in their order."""
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for row, own in enumerate(keys[1]):
        for key in own:
            waiting[key].append(row)
    for row, own in enumerate(keys[0]):
        if partners := next(filter(None, map(waiting.get, own)), None):
            yield row, partners.popleft()


def _versions(link: Link, places: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """Among rows with one key, or none, those that did not change find each other first."""
    counts = [Counter(key for own in keys for key in own) for keys in link.keys]
    doubled = {key for each in counts for key, count in each.items() if count > 1}
    wholes = [
        [
            [(*own, *(gist(row[at]) for at in columns))] if not own or own[0] in doubled else []
            for own, row in zip(keys, side.rows, strict=True)
        ]
        for keys, side, columns in zip(link.keys, (link.ours, link.theirs), places, strict=True)
    ]
    same = list(_paired(wholes))
    taken = [{pair[side] for pair in same} for side in (0, 1)]
    rest = [[() if row in taken[side] else own for row, own in enumerate(link.keys[side])] for side in (0, 1)]
    return sorted([*same, *_paired(rest)])


def _groups(keys: Sequence[Keys]) -> list[_Group]:
    shared = {key for own in keys[0] for key in own} & {key for own in keys[1] for key in own}
    leaders = {key: key for key in shared}

    def leader(key: Hashable) -> Hashable:
        while leaders[key] != key:
            leaders[key] = leaders[leaders[key]]
            key = leaders[key]
        return key

    rows = [[[key for key in own if key in shared] for own in side] for side in keys]
    for own in (each for side in rows for each in side if len(each) > 1):
        for key in own[1:]:
            leaders[leader(key)] = leader(own[0])
    groups: dict[Hashable, _Group] = defaultdict(lambda: ([], []))
    for side in (0, 1):
        for row, own in enumerate(rows[side]):
            if own:
                groups[leader(own[0])][side].append(row)
    return [*groups.values()]


def _unequal(link: Link, groups: Sequence[_Group], notes: list[str]) -> Sheet | None:
    """The matches whose amounts differ, in the two columns of amounts that agree most often."""
    ours, theirs = (_amounts(each, link, side, groups) for side, each in enumerate((link.ours, link.theirs)))
    # A bank shows as minus what an invoice shows as plus.
    ways = [(left, right, sign) for left, right in product(ours, theirs) for sign in (1, -1)]
    if not (ways and groups):
        return None

    def misses(way: tuple[int, int, int]) -> list[int]:
        sums = enumerate(zip(ours[way[0]], theirs[way[1]], strict=True))
        return [
            at for at, (one, other) in sums if one is None or other is None or not _is_same(one, _signed(other, way[2]))
        ]

    def is_opposed(way: tuple[int, int, int]) -> bool:
        return sum(filter(None, ours[way[0]])) * sum(filter(None, theirs[way[1]])) * way[2] < 0

    left, right, sign = way = min(ways, key=lambda each: (len(misses(each)), is_opposed(each)))
    names = link.ours.table.columns[left], link.theirs.table.columns[right]
    notes.append(f'Amounts: "{names[0]}" against the sum of "{names[1]}"{", with its sign turned" * (sign < 0)}.')
    rows: list[Sequence[Cell]] = []
    for at in misses(way):
        labels = (" ".join(spelled(pair.ours.cells[row]) for pair in link.pairs) for row in groups[at][0][:5])
        one, other = ours[left][at], theirs[right][at]
        gap = None
        if one is not None and other is not None and is_same_unit({unit_of(one), unit_of(other)}):
            gap = other * sign - one
        rows.append((", ".join(dict.fromkeys(labels)), one, other, gap))
    header = (
        link.pairs[0].ours.name,
        *(f"{name} in {side.subject}" for name, side in zip(names, (link.ours, link.theirs), strict=True)),
    )
    return Sheet((*header, "Difference"), rows) if rows else None


def _signed(number: Decimal, sign: int) -> Decimal:
    return number if sign > 0 else measured(-number, unit_of(number))


def _amounts(side: Side, link: Link, turn: int, groups: Sequence[_Group]) -> dict[int, list[Decimal | None]]:
    """By column, the sum for each group. None where it has no number, or mixes currencies."""
    found = {}
    for index, (name, column) in enumerate(zip(side.table.columns, side.columns, strict=True)):
        if Marks(name, column.cells).is_amount and all(each.places[turn] != index for each in link.pairs):
            found[index] = [_sum([column.cells[row] for row in group[turn]]) for group in groups]
    return found


def _sum(cells: Sequence[Cell]) -> Decimal | None:
    numbers = [cell for cell in cells if isinstance(cell, Decimal)]
    if len(numbers) < 2:
        return numbers[0] if numbers else None
    units = set(map(unit_of, numbers))
    return measured(sum(numbers, Decimal(0)), max(units)) if is_same_unit(units) else None
