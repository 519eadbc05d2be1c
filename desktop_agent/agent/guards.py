"""Checks a plan against the user's own words: nothing in it is invented, and nothing that they said is dropped."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from desktop_agent.agent import cues
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.wording import USED, Wording, kind_words, whole
from desktop_agent.core import kinds, names
from desktop_agent.core.files import Entry, Places
from desktop_agent.core.numerals import with_digits
from desktop_agent.core.plan import Missing, Plan, Ref

_DATES = ("older", "newer", "during")
_PICKS = ("newest", "oldest", "largest", "smallest", "but_newest")
_BOUNDS = (*_DATES, "larger", "smaller")
_NAME_FILTERS = ("match", "starts", "ends", "but")
_OPPOSITES = {"older": "newer", "newer": "older", "larger": "smaller", "smaller": "larger"}
_REMAKING = ("convert", "merge", "split", "shrink", "extract", "query", "add_rows")
_NEW = (*_REMAKING, "rotate", "rename_by", "classify", "summarize", "rewrite")
"""The skills that turn files "into" something, with no place named."""
_SHOWN_BY = {
    "copy": ("copy", *_REMAKING),
    "move": ("move", "sort", "add_rows"),
    "rename": ("rename", "rename_by"),
    "zip": ("zip", "shrink"),
    "unzip": ("unzip", "extract", "split", "query", "read", "convert", "ask"),
    "subfolders": ("subfolders", "ask"),
    "trash": ("trash", "replace", "query"),
    "destination": ("to", "zip", "unzip", "sort", "rename", "make_folder", "write", "append", "find", "count", *_NEW),
    "place": (),
    "convert": _REMAKING,
    "resize": ("shrink",),
    "duplicates": ("query", "add_rows"),
}
"""For each cue, the skills and arguments that account for it."""
_LIMITS = {"date": _DATES, "pick": _PICKS, "exception": ("but", "but_kind", "but_newest", "compare", *_BOUNDS)}
"""The same, for the cues that narrow a selection."""
_BEYOND_SAVED = (
    "shown.exception", "shown.date", "shown.pick", "shown.trash", "other.negation", "other.how_to", "other.reversal"
)  # fmt: skip
_UNDOING = re.compile(r"(?:^|(?<=please )|(?<=you )|(?<=, )|(?<= to ))(?:dis|un)([a-z]{4,})")
"""A verb, and not "untidy" in "they are untidy"."""
_PLAIN_KINDS = "photos screenshots videos spreadsheets presentations installers pdf jpg png csv mp3 txt log"
_FILE_NAME = re.compile(rf"(?<![\w{USED}])[\w{USED}-]+\.(?=\d?[a-z])[a-z0-9]{{2,4}}\b", re.ASCII)
_PATH = re.compile(r"(?<![\w/])[A-Z~]\w*/[A-Za-z]\w+")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}\b(?!')")
_QUOTED = re.compile('"[^"]*"|“[^”]*”')
# Not a list's numbering, nor part of a word or a time of day.
_NUMBER = re.compile(rf"(?<![\w#{USED}.:-])\d+(?![\d{USED}]|[.):、](?!\d)| - )", re.ASCII)


@dataclass(frozen=True)
class Fault:
    message: str
    left_out: str = ""
    """The user's words that the plan has no place for."""


def mimics_command(wording: Wording) -> bool:
    """The planner has no step for these, and would unzip for "undo that", or close an app for "stop"."""
    is_stray = wording.is_about_files or wording.has("close")
    return is_stray and bool(cues.find("talk.command", wording.request.lower()))


def may_replace(saved: Wording, built_in: Plan) -> bool:
    """Whether saved skills drop nothing of what a built-in plan made of the request, and turn no look into a change."""
    ours, theirs = ([saved.skills[step.skill] for step in plan.steps] for plan in (saved.plan, built_in))
    lacks_text = any(isinstance(step.args.get("text"), Missing) for step in built_in.steps)  # "Proofread this".
    is_look = not (lacks_text or any(each.changes for each in theirs))
    if len(ours) < len(theirs) or (is_look and any(each.changes for each in ours)):
        return False
    own, said = _own_words(saved), saved.request.lower()
    if any(cues.find(f"shown.{verb}", saved.rest) and verb not in own for verb in ("move", "zip", "rename")):
        return False
    # An example's folder is not the one that the skill works in.
    places = " ".join([*saved.pieces, *(f"{each.name} {each.description}".lower() for each in ours)])
    known = dict.fromkeys(("folder", "name", "to"), places) | dict.fromkeys(_NAME_FILTERS, f"{places} {own}")
    values = ((name, str(value).lower()) for step in built_in.steps for name, value in step.values() if name in known)
    return all(value in known[name] or value not in said for name, value in values)


def in_words(wording: Wording) -> Fault | None:
    """The first fault that shows without a look at the files."""
    # Beside a step in an app, a number, a verb or a name may be meant for the app; what narrows a selection is not.
    checks = [_dropped_numbers, _dropped_cues, _dropped_places] * wording.is_about_files
    checks += [_dropped_limits, _turned_exceptions] * (wording.is_about_files or not wording.names_its_files)
    checks += [_beyond_saved, _unsent, _dropped_question]
    about_files = (check(wording) for check in checks)
    return next(
        chain(_stuttered(wording), _invented(wording), _unasked(wording), _dropped_names(wording), *about_files), None
    )


def in_world(wording: Wording, rehearsal: Rehearsal, places: Places) -> Fault | None:
    """The first fault that shows only beside the files that the plan would change."""
    text = wording.uncopied
    spare = wording.standing
    for idle in (_FILE_NAME, cues.pattern("other.filler"), cues.pattern("other.short")):
        spare = idle.sub(" ", spare)
    spare_words = re.findall(f"[a-z]{{2,}}|[{names.HAN}]{{2}}", spare)
    for step, performed in zip(rehearsal.plan.steps[rehearsal.first :], rehearsal.steps, strict=False):
        if step.within:
            continue
        sources = [action.source for action in performed.actions if action.source and action.effect != "read"]
        if step.skill == "write" and sources and not cues.affirmed("needed.overwrite", text):
            return Fault(f"{places.show(sources[0])} is already there. Should it be replaced?")
        made = [action.target for action in performed.actions if action.verb == "Make folder" and action.target]
        if step.skill == "move" and made and not cues.find("other.moving", cues.respelt("other.moving", text)):
            return Fault(f"There is no folder {places.show(made[0])}, and I am not sure that you want files moved.")
        # A word that fits some of the chosen files, and not the others, was probably meant to tell them apart.
        for word in spare_words if {"files", "name"}.isdisjoint(step.args) else ():
            if 0 < sum(names.holds(path.stem, word) for path in sources) < len(sources):
                return _left_out(wording, re.search(whole(word), wording.rest))
    faults = _guessed(rehearsal), _trashed_another(wording, rehearsal), _trashed_the_spared(wording, rehearsal)
    return next(chain(*faults), None)


def _trashed_the_spared(wording: Wording, rehearsal: Rehearsal) -> Iterator[Fault]:
    """What one deletion was told to leave alone, another must not take."""
    deletions = [step for step in wording.plan.steps if step.skill == "trash"]
    spared = [str(value) for step in deletions for name, value in step.values() if name == "but"]
    for action in chain(*rehearsal.actions) if len(deletions) > 1 else ():
        if action.effect == "trash" and action.source and any(names.holds(action.source.name, each) for each in spared):
            yield Fault(f"My plan would trash {action.source.name}, which you may have meant to keep.")


def _trashed_another(wording: Wording, rehearsal: Rehearsal) -> Iterator[Fault]:
    """In "then delete the zip", the kind says which of the earlier steps' files are meant."""
    actions = [action for performed in rehearsal.steps for action in performed.actions]
    trashed = [Entry(action.source) for action in actions if action.source and action.effect == "trash"]
    if trashed and any(step.skill == "trash" and "files" in step.args for step in wording.plan.steps):
        for found in re.finditer(f"(?:{cues.pattern('needed.trash').pattern}) (the [a-z0-9]+)", wording.uncopied):
            if (split := kinds.split_kind(found[1])) and not any(kinds.is_kind(each, split[1]) for each in trashed):
                yield _left_out(wording, found)


def _guessed(rehearsal: Rehearsal) -> Iterator[Fault]:
    """A search by name is generous, so what it found must not be changed as if the user had named it."""
    steps = rehearsal.plan.steps
    for number, performed in enumerate(rehearsal.steps, rehearsal.first + 1):
        step = steps[number - 1]
        named = [value for name, value in step.values() if name == "name" and isinstance(value, str)]
        takers = {each.skill for each in steps if each.args.get("files") in (Ref(number), Ref(number, "input"))}
        if step.skill == "find" and named and not step.within and not takers.isdisjoint(("trash", "move", "rename")):
            found = [path.name for path in performed.result.files]
            spelt = all(
                any(names.holds(name, each.replace(os.sep, "/").rpartition("/")[2]) for each in named) for name in found
            )
            if len(found) > len(named) or not spelt:
                yield Fault(f'For "{named[0]}" I found {", ".join(found[:4])}. Is that what you mean?')


def _beyond_saved(wording: Wording) -> Iterator[Fault]:
    """A saved skill does what it was saved to do. Whatever else the request asks of it would be lost."""
    skills = [wording.skills[step.skill] for step in wording.plan.steps]
    if not all(each.is_saved for each in skills):
        return
    own = _own_words(wording)
    for cue in _BEYOND_SAVED:
        if (found := cues.find(cue, wording.rest)) and not cues.find(cue, own):
            yield _left_out(wording, found)
    yield from (_left_out(wording, each) for each in _NUMBER.finditer(wording.rest) if each[0] not in own)
    for found in _UNDOING.finditer(wording.rest):
        if found[1] in own and found[0] not in own:
            yield _left_out(wording, found)
    for kind in _PLAIN_KINDS.split() if any("write" in each.effects for each in skills) else ():
        words = re.compile(kind_words(kind))
        if (found := words.search(wording.rest, 1)) and not words.search(own):  # In "log 3 hours", it is the verb.
            yield _left_out(wording, found)
    # "By size" must not get the default, where `by` is a year or a month.
    for param in (param for each in skills for param in each.params if param.choices and not wording.has(param.name)):
        found = re.search(rf"\b{re.escape(param.name)} (?:the |their |its )?([a-z]+)", wording.rest)
        if found and found[1].removesuffix("s") not in own:
            yield _left_out(wording, found)


def _own_words(wording: Wording) -> str:
    skills = (wording.skills[step.skill] for step in wording.plan.steps)
    return " ".join(text for each in skills for text in (each.name, each.description, *dict(each.examples))).lower()


def _unsent(wording: Wording) -> Iterator[Fault]:
    """A draft is less than was asked for by "send"."""
    if wording.has("mail") and not (cues.find("needed.draft", wording.uncopied) or wording.did("mail")):
        yield Fault("I never send mail, but I can open a draft for you to send.")


def _dropped_question(wording: Wording) -> Iterator[Fault]:
    """In "what do my notes say: who pays", the planner may copy the first question alone."""
    if [step.skill for step in wording.plan.steps] == ["ask"]:
        pattern = rf"[:,] (?:what|which|{cues.pattern('other.asking').pattern})[^{USED}]+$"
        if found := re.search(pattern, wording.rest):
            yield _left_out(wording, re.compile(r"\w.*").search(wording.rest, found.start()))


def _stuttered(wording: Wording) -> Iterator[Fault]:
    """A small model that has lost its way repeats itself."""
    for step in wording.plan.steps:
        for name, values in step.args.items():
            if name not in ("text", "item") and isinstance(values, tuple) and len(values) > len(set(values)) + 1:
                yield Fault("My plan repeats itself.")


def _invented(wording: Wording) -> Iterator[Fault]:
    for piece in wording.pieces:
        if piece not in wording.request.lower() and piece not in wording.lent:
            yield Fault(f'My plan has "{piece}", which you did not say.')
    numbers = re.findall(r"\d+", with_digits(f"{wording.uncopied}\n{wording.lent}"))
    for param, value in wording.values():
        if param.type == "kind" and value not in ("everything", "folders") and not wording.mentions(str(value)):
            yield Fault(f'My plan goes by the kind "{value}", which you did not say.')
        if param.type == "number" and value != 1 and str(value) not in numbers:
            yield Fault(f"My plan has the number {value}, which you did not say.")


def _unasked(wording: Wording) -> Iterator[Fault]:
    text = wording.uncopied
    for name in filter(wording.has, ("trash", "subfolders", "empty", "but", "forget", *_PICKS)):
        word = name.removeprefix("but_")
        find = cues.affirmed if word in ("trash", "subfolders") else cues.find
        is_other = cues.pattern("talk.order").search(text) or cues.find("other.negation", text)
        if wording.did(name) and (name != "trash" or (cues.find("talk.likewise", text) and not is_other)):
            continue
        if not find(f"needed.{word}", cues.respelt(f"needed.{word}", text)):
            doing = {"trash": "delete anything", "but": "leave any out", "forget": "forget anything"}
            unsure = doing.get(word, f'go by "{word}"')
            yield Fault(f"I am not sure that you asked me to {unsure}.")
    if wording.has("extension") and not cues.find("needed.extension", wording.request.lower()):
        yield Fault("I am not sure whether you want the files converted, or only their names changed.")
    for name, opposite in _OPPOSITES.items():
        said = cues.find(f"direction.{opposite}", text)
        turned = cues.find(f"direction.{name}", text) or cues.find("direction.reversed", text)
        if said and not turned and wording.has(name) and not wording.has(opposite):
            yield Fault(f'You said "{said[0]}", and my plan says "{name}".')
    if cues.find("other.how_to", text) and wording.is_about_files:
        yield Fault("That may be a question, and not an order.")


def _dropped_names(wording: Wording) -> Iterator[Fault]:
    sample = cues.find("other.sample", wording.rest) if wording.has("rename") else None
    for found in _FILE_NAME.finditer(wording.standing):
        # As in "so that a.jpg becomes trip_a.jpg", and "trip_1.jpg, trip_2.jpg and so on".
        is_sample = (sample and sample.start() < found.start()) or (wording.has("number") and found[0][-5].isdigit())
        if not is_sample and not wording.is_explained(found[0]):
            yield _left_out(wording, found)
    for found in _QUOTED.finditer(wording.rest):
        if USED not in found[0] and found[0] in wording.standing:
            yield _left_out(wording, found)


def _dropped_places(wording: Wording) -> Iterator[Fault]:
    """A path, or a capitalised word where it looks like a folder or like the rest of a name."""
    text = "".join(
        typed if left == typed.lower() else left for typed, left in zip(wording.request, wording.standing, strict=False)
    )
    for found in _PATH.finditer(text):
        yield _left_out(wording, found)
    if re.search("(?<![A-Za-z])[a-z]", text):
        values = {
            value.replace(os.sep, "/").rpartition("/")[2]
            for param, value in wording.values()
            if param.name in ("to", "path") and isinstance(value, str)
        }
        for found in _CAPITALISED.finditer(text):
            before = wording.request[: found.start()]
            goes_on = before.endswith(tuple(f"{value} " for value in values))
            placed = re.search(r"\b(?:in|into|to|under) (?:my |the )?$", before) and not wording.names_its_files
            is_idle = cues.pattern("other.filler").fullmatch(found[0].lower()) or wording.is_explained(found[0])
            narrows = wording.has("query") and re.search(r"\b(?:for|by|of|from|in|with|only|except) (?:the )?$", before)
            if (goes_on or placed or narrows) and not is_idle:
                yield _left_out(wording, found)


def _turned_exceptions(wording: Wording) -> Iterator[Fault]:
    """A date or a size that stands in an exception must rule files out, and not choose those very files."""
    cue = cues.affirmed("shown.exception", wording.standing)
    if not cue or wording.has("but", "but_kind", "but_newest"):
        return
    clause = re.split("[,.;，。] ?(?!\\d)", wording.request.lower()[cue.start() :])[0]
    bounds = [(param.name, str(value).lower()) for param, value in wording.values() if param.name in _BOUNDS]
    for name, value in bounds:
        said = {each for each in _OPPOSITES if cues.find(f"direction.{each}", clause)} or {"newer"}
        if value in clause and _OPPOSITES.get(name) not in said:
            yield Fault(f'I am not sure that my plan spares what you meant by "{clause}".', clause)
    if (
        not wording.names_its_files
        and not any(value in clause for _, value in bounds)
        and cues.find("shown.date", clause)
    ):
        yield Fault(f'You said "{clause}", and my plan has no place for that.', clause)


def _dropped_numbers(wording: Wording) -> Iterator[Fault]:
    known = {value for param, value in wording.values() if param.type == "number"}
    known |= {len(value) for step in wording.plan.steps for value in step.args.values() if isinstance(value, tuple)}
    known |= {0} if wording.has("empty") else set()
    known |= set(range(10)) if wording.has("number") else set()  # As in "trip 1, 2, 3 and so on".
    known |= {90, 180, 270} if wording.has("rotate") else set()
    for found in _NUMBER.finditer(wording.standing):
        if int(found[0]) not in known:
            yield _left_out(wording, found)


def _dropped_limits(wording: Wording) -> Iterator[Fault]:
    for cue, signs in _LIMITS.items():
        describes = cue != "exception" and wording.names_its_files
        said = wording.rest if cue == "exception" else wording.standing  # A correction seldom takes an exception back.
        if not describes and not wording.has(*signs) and (found := cues.affirmed(f"shown.{cue}", said)):
            yield _left_out(wording, found)


def _dropped_cues(wording: Wording) -> Iterator[Fault]:
    text = wording.standing
    for cue, signs in _SHOWN_BY.items():
        if not wording.has(*signs) and (found := cues.affirmed(f"shown.{cue}", text)):
            yield _left_out(wording, found)
    if (found := cues.affirmed("other.beyond", text)) and not cues.find("other.aside", text[: found.start()]):
        yield Fault(f'I cannot do the part about "{found[0]}". Should I do the rest?')
    if not wording.names_its_files and not wording.has("kind", "match", "but_kind", "starts", "ask"):
        text = _FILE_NAME.sub(lambda found: " " * len(found[0]), text)
        for found in filter(None, (re.search(kind_words(kind), text) for kind in _PLAIN_KINDS.split())):
            yield _left_out(wording, found)


def _left_out(wording: Wording, found: re.Match[str] | None) -> Fault:
    words = wording.request[found.start() : found.end()].strip('"“” ') if found else wording.request
    return Fault(f'You said "{words}", and my plan has no place for that.', words)
