"""What came of an act: the check that a window's change suggests, and whether such a check holds."""

import re
from collections.abc import Collection

from rapidfuzz import fuzz

from desktop_agent.core.acts import Act, Check
from desktop_agent.core.screen import Element, View
from desktop_agent.desktop.labels import in_order
from desktop_agent.desktop.names import VALUE_ROLES, plain

INSTEAD = " Instead it shows"
_LONGEST = 120


def news(before: View, after: View) -> list[Element]:
    known = {each.name for each in before.elements} | {each.hint for each in before.elements}
    return in_order(each for each in after.elements if each.name and not each.path and each.name not in known)


def for_act(act: Act, before: View, after: View | None, seen: Collection[str] = ()) -> Check:
    """`seen` is what the window had shown earlier on."""
    aim = act.aim
    if after and act.verb in ("type", "append"):  # What it brings up depends on the text.
        return Check(changes=_content(before) != _content(after))
    if after is None or after.window.id == before.window.parent:
        return (
            Check(gone=before.window.title)
            if after is None or not _bears_its_title(before, after)
            else Check(changes=True)
        )
    if after.window.id != before.window.id and after.window.title:
        return Check(window=after.window.title)
    worded = [
        each for each in news(before, after) if re.search(r"[^\W\d]{3}", each.name) and len(each.name) <= _LONGEST
    ]
    # A message says most. A name in a list that has grown may be anybody's.
    has_tree = any(each.source == "tree" for each in after.elements)
    ranked = sorted(
        (each for each in worded if each.source == "tree" or not has_tree),
        key=lambda each: (each.name in seen, "alert" not in each.state, each.role not in ("text", "menu item")),
    )
    if ranked:
        return Check(text=ranked[0].name)
    if aim and (name := aim.near or aim.name) and shows(name, before) and not shows(name, after):
        return Check(gone=name)
    return Check(changes=_content(before) != _content(after))


def _bears_its_title(dialog: View, window: View) -> bool:
    """Whether the window under a closed dialog bears that dialog's title, which then cannot be seen to go."""
    return not dialog.window.title or shows(dialog.window.title, window, exactly=True)


def unmet(check: Check, before: View, now: View | None) -> str:
    """What is still lacking, in words; empty once the check holds. `now` is None if the window has closed."""
    if now is None:
        return "the window to stay open" if check.text or check.window else ""
    has_changed = _content(before) != _content(now)
    # A message that was there before is the last time's, until something changes.
    if check.text and not (shows(check.text, now) and (has_changed or not shows(check.text, before))):
        return f'"{check.text}" to appear'
    if check.gone and shows(check.gone, now, exactly=True):
        return f'"{check.gone}" to go'
    if check.window and not _pattern(check.window).search(plain(now.window.title)):
        return f'a window called "{check.window}"'
    return "the window to change" if check.changes and not has_changed else ""


def shows(text: str, view: View, exactly: bool = False) -> bool:
    pattern, shown = _pattern(text), [each for each in view.elements if not each.path]
    find = pattern.fullmatch if exactly else pattern.search
    if find(plain(view.window.title)) and exactly:
        return True
    if any(find(plain(words)) for each in shown for words in (each.name, each.value)):
        return True
    # Pixels break a line into pieces, and misread a letter here and there.
    read = plain(" ".join(each.name for each in shown if each.source == "ocr"))
    parts = [part.strip() for part in plain(text).split("*") if part.strip()]
    return (
        not exactly
        and bool(read)
        and all(fuzz.partial_ratio(part, read) >= 85 and len(read) >= len(part) for part in parts)
    )


def _pattern(text: str) -> re.Pattern[str]:
    """Whole words, so that "Booked" is not found in "Overbooked"."""
    return re.compile(rf"(?<![a-z\d]){'.*'.join(map(re.escape, plain(text).split('*')))}(?![a-z\d])")


def _content(view: View) -> object:
    states = {"checked", "selected", "expanded"}
    shown = (each for each in view.elements if not each.path)
    return (
        view.window.id,
        view.window.title,
        [(each.name, each.value, each.state & states if each.role not in VALUE_ROLES else None) for each in shown],
    )
