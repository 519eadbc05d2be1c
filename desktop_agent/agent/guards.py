"""Checks a plan against the user's own words: nothing in it is invented, and nothing that they said is dropped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from desktop_agent.agent import cues
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.wording import USED, Wording, blotted, kind_words, whole
from desktop_agent.core import names
from desktop_agent.core.files import Places
from desktop_agent.core.numerals import with_digits

_DATES = ("older", "newer", "during")
_PICKS = ("newest", "oldest", "largest", "smallest", "but_newest")
_FILE_EFFECTS = {"read", "write", "trash"}
_PLAIN_KINDS = ("photos", "screenshots", "videos", "spreadsheets", "presentations", "installers", "pdf", "jpg", "png", "csv", "mp3", "txt", "log")
_OPPOSITES = {
    "older": (r"newer than|since|(?:in|from|within) the (?:last|past)|最近|以内", r"n't|nt\b|not|never|un\w+|old|before|except|but|keep|leave|没|未|前|除|留"),
    "newer": (r"older than|(?<!the day )before|[以之]前", r"newer|since|after|last|past|within|not|n't|except|but|keep|leave|近|内|后|除|留"),
    "larger": (r"smaller than|less than|小于|不到", r"bigger|larger|over|above|more|not|n't|except|but|keep|leave|大|超|上|除|留"),
    "smaller": (r"(?:bigger|larger) than|大于|超过", r"smaller|under|below|less|not|n't|no |except|but|keep|leave|小|不|下|除|留"),
}  # fmt: skip


@dataclass(frozen=True)
class Fault:
    message: str
    left_out: str = ""
    """The user's words that the plan has no place for."""


def in_words(wording: Wording) -> Fault | None:
    """The first fault that shows without a look at the files."""
    return next(_invented(wording), None) or next(_unasked(wording), None) or next(_dropped(wording), None)


def in_world(wording: Wording, rehearsal: Rehearsal, places: Places) -> Fault | None:
    """The first fault that shows only beside the files that the plan would change."""
    rest = cues.pattern("other.filler").sub(USED, _standing(wording))
    for step, performed in zip(wording.plan.steps[rehearsal.first :], rehearsal.steps, strict=False):
        sources = [action.source for action in performed.actions if action.source and action.effect != "read"]
        if step.skill == "write" and sources and not cues.affirmed("needed.overwrite", wording.uncopied):
            return Fault(f"{places.show(sources[0])} is already there. Should it be replaced?")
        made = [action.target for action in performed.actions if action.verb == "Make folder" and action.target]
        if step.skill == "move" and made and not cues.find("other.moving", cues.respelt("other.moving", wording.uncopied)):
            return Fault(f"There is no folder {places.show(made[0])}, and I am not sure that you want files moved.")
        # A word that fits some of the chosen files, and not the others, was probably meant to tell them apart.
        for word in re.findall(rf"[a-z]{{4,}}|[{names.HAN}]{{2}}", rest):
            fitting = sum(names.holds(names.split_extension(path.name)[0], word) for path in sources)
            if 0 < fitting < len(sources) and not {"files", "name"} & set(step.args):
                return _left_out(wording, word)
    return None


def _invented(wording: Wording) -> Iterator[Fault]:
    for piece in wording.pieces:
        if piece not in wording.request.lower():
            yield Fault(f'My plan has "{piece}", which you did not say.')
    numbers = re.findall(r"\d+", with_digits(wording.uncopied))
    for param, value in wording.values():
        if param.type == "kind" and isinstance(value, str) and value not in ("everything", "folders") and not wording.mentions(value):
            yield Fault(f'My plan goes by the kind "{value}", which you did not say.')
        if param.type == "number" and isinstance(value, int) and value != 1 and str(value) not in numbers:
            yield Fault(f"My plan has the number {value}, which you did not say.")


def _unasked(wording: Wording) -> Iterator[Fault]:
    text = wording.uncopied
    for name in ("trash", "subfolders", "empty", *_PICKS):
        cue = f"needed.{name.removeprefix('but_')}"
        if wording.has(name) and not (cues.affirmed if name in ("trash", "subfolders") else cues.find)(cue, cues.respelt(cue, text)):
            doing = "delete anything" if name == "trash" else f'go by "{name.removeprefix("but_")}"'
            yield Fault(f"I am not sure that you asked me to {doing}.")
    for name, (against, excuses) in _OPPOSITES.items():
        if wording.has(name) and (found := re.search(against, text)) and not re.search(excuses, text):
            yield Fault(f'You said "{found[0]}", and my plan says "{name}".')
    if cues.find("other.how_to", text) and _on_files(wording):
        yield Fault("That may be a question, and not an order.")


def _dropped(wording: Wording) -> Iterator[Fault]:
    rest = _standing(wording)
    for found in re.finditer(rf"(?<![\w{USED}])[\w{USED}-]+\.(?=\d?[a-z])[a-z0-9]{{2,4}}\b", rest, re.ASCII):
        yield _left_out(wording, found)
    for found in re.finditer('"[^"]*"|“[^”]*”', wording.rest):
        if USED not in found[0] and found[0] in rest:
            yield _left_out(wording, found)
    if not _on_files(wording):
        return
    counts = {str(value) for param, value in wording.values() if param.type == "number"}
    counts |= {str(len(value)) for step in wording.plan.steps for value in step.args.values() if isinstance(value, tuple)}
    counts |= {""} if wording.has("empty") else set()
    counts |= set() if not wording.has("number") else {str(each) for each in range(10)}
    # A list's numbering and a count of the things named ("these 2 files") are no values.
    for found in re.finditer(rf"(?<![\w#{USED}.:-])\d+(?![\d{USED}]|[.):、](?!\d))", rest, re.ASCII):
        if found[0].lstrip("0") not in counts and not (wording.has("number") and found[0][0] == "0"):
            yield _left_out(wording, found)
    shown_by = {
        "copy": ("copy",), "move": ("move",), "trash": ("trash", "replace"), "rename": ("rename",), "unzip": ("unzip",), "zip": ("zip",),
        "date": _DATES, "pick": _PICKS, "subfolders": ("subfolders",),
        "exception": ("but", "but_kind", "but_newest", *_DATES, "larger", "smaller"),
    }  # fmt: skip
    for cue, signs in shown_by.items():
        if not wording.has(*signs) and (cued := cues.affirmed(f"shown.{cue}", rest)):
            if cue not in ("date", "pick") or not _names_its_files(wording):
                yield _left_out(wording, cued)
    if cued := cues.affirmed("other.beyond", rest):
        if not re.search(r"(?:\b(?:i|we|i'll|can i|i can|to|for|an?|the|my|by|of|that|in|from)|我要|准备|方便|好) ?$", rest[: cued.start()]):
            yield Fault(f'I cannot do the part about "{cued[0]}". Should I do the rest?', "")
    if not _names_its_files(wording):
        for kind in _PLAIN_KINDS:
            if (cued := re.search(kind_words(kind), rest)) and not wording.has("kind", "match", "but_kind", "starts"):
                yield _left_out(wording, cued)
    for english, words in names.FOLDER_WORDS.items():
        place = rf"(?:in|from|on|to|into|under|off) (?:my |the )?{english.lower()}\b|{words.split(',')[-1] if english in ('Downloads', 'Desktop') else '(?!)'}(?=[里上中的文])"
        if cued := re.search(place, rest):
            yield _left_out(wording, cued)


def _standing(wording: Wording) -> str:
    """What the plan leaves over, less whatever the user took back."""
    rest = wording.rest
    for found in cues.pattern("other.correction").finditer(rest):
        start = found.start()
        if found[0] in ("not", "不是", "instead", "rather"):  # These take back what follows; the others, what went before.
            continue
        rest = " " * start + rest[start:]
    return blotted(rest, r"(?<!but )(?<!just )(?:\bnot|instead of|rather than|不是) ?(?!the |my )[^\s,，]+")


def _on_files(wording: Wording) -> bool:
    skills = [wording.skills[step.skill] for step in wording.plan.steps]
    return all(skill.effects and skill.effects <= _FILE_EFFECTS for skill in skills)


def _names_its_files(wording: Wording) -> bool:
    """Whether each step is tied to named files, so that words about them are description, and choose nothing."""
    selecting = [step for step in wording.plan.steps if wording.skills[step.skill].records]
    return all("name" in step.args or "files" in step.args for step in selecting)


def _left_out(wording: Wording, found: re.Match[str] | str) -> Fault:
    match = re.search(whole(found), wording.rest) if isinstance(found, str) else found
    words = wording.request[match.start() : match.end()].strip('"“” ') if match else str(found)
    return Fault(f'You said "{words}", and my plan has no place for that.', words)
