"""Swaps an example's names and numbers for fresh ones, so that the model learns to copy them."""

import re
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from desktop_agent.core import kinds, names
from desktop_agent.core.events import THEN
from desktop_agent.core.plan import Plan, Scalar, Value
from training.examples import Example

POOLS: dict[str, list[str]] = tomllib.loads((Path(__file__).parent / "pools.toml").read_text("utf-8"))

_HAN = re.compile(f"[{names.HAN}]")
_STANDARD = {word for words in names.FOLDER_WORDS.values() for word in words.split(",")}
_KEPT = {"~", ".", "..", "home", "here"} | {word for kind in kinds.GROUPS for word in kinds.words_for(kind)}
_QUANTITIES = ("older", "newer", "during", "larger", "smaller", "time")


def stem(random: Random, chinese: bool = False) -> str:
    return random.choice(POOLS["chinese_stems" if chinese else "spaced_stems" if random.random() < 0.15 else "stems"])


def swapped(example: Example, random: Random) -> Example:
    for old, new in {old: new for old, new in _swaps(example, random) if old}.items():
        # Chinese has no spaces, so only a Latin end needs a boundary.
        left, right = ("" if _HAN.match(end) else "A-Za-z0-9" for end in (old[0], old[-1]))
        pattern = re.compile((f"(?<![{left}])" if left else "") + re.escape(old) + (f"(?![{right}])" if right else ""))
        uses = sum(len(pattern.findall(value)) for _, value in _copied(example))
        # A word that the request has more often than the plan is also doing another job there.
        said = "\n".join([*example.facts, example.request])
        if 0 < len(pattern.findall(said)) <= uses and new.casefold() not in said.casefold():
            example = _changed(example, lambda text: new.join(pattern.split(text)))  # noqa: B023
    if random.random() < 0.12 and not example.described:
        example = _changed(example, lambda text: THEN.join(map(str.lower, text.split(THEN))))
    return example


def _swaps(example: Example, random: Random) -> Iterator[tuple[str, str]]:
    for name, value in _copied(example):
        chinese = bool(_HAN.search(value))
        prefix = "chinese_" * chinese
        if name in _QUANTITIES:
            if (found := re.match(r"(\d{1,3}) ?[^\d\s月/.-]", value)) and found[1] != "1" and not _is_date(value):
                yield value, str(random.randint(2, 10 ** min(len(found[1]), 3) - 1)) + value[len(found[1]) :]
        elif name in ("folder", "name", "to", "path", "file", "other") or names.has_extension(value):
            for piece in filter(None, value.split("/")):
                old, extension = names.split_extension(piece)
                if names.is_pattern(piece) or names.singular(piece.casefold()) in _KEPT or " dot " in piece:
                    continue
                if extension and random.random() < 0.6:
                    yield piece, stem(random, bool(_HAN.search(old))) + extension
                elif not extension and random.random() < (0.1 if piece.casefold() in _STANDARD else 0.55):
                    yield piece, _folder(piece, random, standard=value.startswith(piece) and name in ("folder", "to"))
        elif name in ("match", "but", "starts", "ends", "replace", "by_text", "prefix", "suffix", "number"):
            core = value.strip("_- ")
            spoken = re.search(r"space|underscore|dash|hyphen|dot|空格|线|杠", core)
            if core.isalpha() and not spoken and not core.endswith("s") and random.random() < 0.4:
                yield core, random.choice(POOLS[f"{prefix}words"])
        elif (
            name == "text" and random.random() < 0.3 and re.search(f"[\"'“‘「:：] ?{re.escape(value)}", example.request)
        ):
            yield value, random.choice(POOLS[f"{prefix}texts"])


def _is_date(value: str) -> bool:
    return bool(re.search(r"\d(st|nd|rd|th)|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|号|日", value.casefold()))


def _folder(old: str, random: Random, standard: bool) -> str:
    chinese = bool(_HAN.search(old))
    if standard and random.random() < 0.3:
        english = random.choice(["Downloads", "Downloads", "Documents", "Documents", "Desktop", "Pictures", "Music"])
        new = random.choice(["下载", "文档", "桌面", "图片"]) if chinese else english
    else:
        new = random.choice(POOLS["chinese_folders" if chinese else "folders"])
    return new.lower() if old.islower() else new


def _copied(example: Example) -> Iterator[tuple[str, str]]:
    """The plan's values that are pieces of the request."""
    for step in example.plan.steps:
        for name, value in step.values():
            if isinstance(value, str) and _is_copied(example, step.skill, name):
                yield name, value


def _is_copied(example: Example, skill: str, name: str) -> bool:
    param = example.skills[skill].param(name) if skill in example.skills else None  # The checks drop such an example.
    return bool(param and param.type not in ("kind", "keys", "choice"))


def _changed(example: Example, change: Callable[[str], str]) -> Example:
    def one(value: Scalar) -> Scalar:
        return change(value) if isinstance(value, str) else value

    def every(value: Value) -> Value:
        return tuple(map(one, value)) if isinstance(value, tuple) else one(value)

    steps = [
        replace(step, args={k: every(v) if _is_copied(example, step.skill, k) else v for k, v in step.args.items()})
        for step in example.plan.steps
    ]
    facts = tuple(map(change, example.facts))
    return replace(example, request=change(example.request), plan=Plan(tuple(steps)), facts=facts)
