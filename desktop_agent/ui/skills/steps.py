"""A saved skill's steps, as numbered sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from PySide6.QtCore import QCoreApplication, QEvent, QLocale
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextOption

from desktop_agent.core.phrases import visible
from desktop_agent.core.plan import Ref, Scalar, Step, Value
from desktop_agent.core.skill import Param
from desktop_agent.skills import with_blocks
from desktop_agent.skills.saved.format import Condition, Item, Saved, typed
from desktop_agent.skills.saved.values import DATES, PLACEHOLDER
from desktop_agent.ui import sentences
from desktop_agent.ui.kit.text import Passage
from desktop_agent.ui.skills.form import title
from desktop_agent.ui.theme import colour

translate = QCoreApplication.translate
_MOST = 200
_LONGEST = 400
_INDENT = 26


@dataclass(frozen=True)
class Sentence:
    text: str
    depth: int = 0
    number: int = 0
    """0 for a condition, a loop or a check."""


def told(saved: Saved) -> list[Sentence]:
    found = list(islice(_Telling(saved).block(saved.steps, 0), _MOST))
    if left := sum(1 for _ in _numbered(saved.steps)) - max(each.number for each in found):
        found.append(Sentence(translate("Steps", "And %n more step(s), which are in its file.", "", left)))
    return found


def _numbered(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield from [item] if item.call else _numbered(item.steps)


@dataclass
class _Telling:
    saved: Saved
    count: int = 0
    numbers: dict[str, int] = field(default_factory=dict)
    """By a step's id."""

    def block(self, items: Sequence[Item], depth: int) -> Iterator[Sentence]:
        for item in items:
            headings = [self._loop(item.for_each or ())] if item.for_each is not None else []
            headings += [self._condition(item.condition)] if item.condition else []
            yield from (Sentence(each, depth + at) for at, each in enumerate(headings))
            inner = depth + len(headings)
            if item.call:
                self.count += 1
                yield Sentence(self._call(item), inner, self.count)
                yield from (Sentence(each, inner) for each in self._remarks(item))
            yield from self.block(item.steps, inner)
            self.numbers[item.id] = self.count

    def _call(self, item: Item) -> str:
        skill, args = with_blocks().get(item.call), dict[str, Value]()
        for name, texts in item.args.items():
            found = tuple(self._value(skill.param(name) if skill else None, each) for each in texts)
            if found and found[0] is not False:
                args[name] = found[0] if len(found) == 1 else found
        return self._named(sentences.step(Step(item.call, args)))

    def _value(self, param: Param | None, text: str) -> Scalar:
        if ref := self._result(text):
            return ref
        return typed(param, text) if param and not PLACEHOLDER.search(text) else text

    def _result(self, text: str) -> Ref | None:
        if (found := PLACEHOLDER.fullmatch(text)) and found[1] in self.numbers:
            return Ref(self.numbers[found[1]], "input" if found[2] else "output")
        return None

    def _remarks(self, item: Item) -> Iterator[str]:
        checks = {
            "expect_text": translate("Steps", "Then {text} must show"),
            "expect_gone": translate("Steps", "Then {text} must be gone"),
            "expect_window": translate("Steps", "Then the window's title must hold {text}"),
            "expect_changes": translate("Steps", "Then the window must change"),
        }
        yield from (checks[name].format(text=self._quoted(item.args[name][0])) for name in item.args if name in checks)
        if item.expect:
            yield translate("Steps", "Its result must hold {text}").format(text=self._quoted(item.expect))
        if item.fallback:
            yield translate("Steps", "If that fails: {step}").format(step=self._call(item.fallback))

    def _loop(self, texts: Sequence[str]) -> str:
        if len(texts) == 1 and (ref := self._result(texts[0])):
            return translate("Steps", "For each file of step {number}:").format(number=ref.step)
        entries = QLocale().createSeparatedList([*map(self._quoted, texts)])
        return translate("Steps", "For each of {entries}:").format(entries=entries)

    def _condition(self, condition: Condition) -> str:
        if ref := self._result(condition.operands[0]):
            return translate("Steps", "If step {number} found something:").format(number=ref.step)
        words = {
            ("shows", False): translate("Steps", "If the window shows {one}:"),
            ("set", False): translate("Steps", "If {one} is set:"),
            ("set", True): translate("Steps", "Unless {one} is set:"),
            ("equals", False): translate("Steps", "If {one} is {other}:"),
            ("equals", True): translate("Steps", "Unless {one} is {other}:"),
        }[condition.test, condition.is_negated]
        return words.format(one=self._quoted(condition.operands[0]), other=self._quoted(condition.operands[-1]))

    def _quoted(self, text: str) -> str:
        return self._named(f"“{text}”")

    def _named(self, sentence: str) -> str:
        """With each placeholder as the form labels it. A sentence may have changed its case."""
        names = {name.casefold(): name for name in (*self.saved.params, *DATES, "item")}

        def label(found: re.Match[str]) -> str:
            name = names.get((found[1] or "").casefold())
            return f"‹{title(name)}{f' {found[2]}' * bool(found[2])}›" if name else found[0]

        secret = translate("Steps", "‹The secret {name}›")
        sentence = re.sub(r"\{secret: ?([^{}]+)\}", lambda found: secret.format(name=found[1]), sentence)
        return re.sub("“(‹[^‹›]*›)”", r"\1", PLACEHOLDER.sub(label, sentence))


class Steps(Passage):
    def __init__(self, tallest: int = 100_000) -> None:
        self._told: Sequence[Sentence] = ()
        super().__init__(translate("Steps", "Steps"), tallest=tallest)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._told:
            self.put(self._told)

    def put(self, told: Sequence[Sentence]) -> None:
        self._told, muted = told, QTextCharFormat()
        muted.setForeground(colour("muted"))
        self.clear()
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for at, each in enumerate(told):
            shape = QTextBlockFormat()
            shape.setLeftMargin(_INDENT * (min(each.depth, 5) + 1))
            shape.setTextIndent(-_INDENT * bool(each.number))
            shape.setTopMargin(7 if at else 0)
            shape.setTabPositions([QTextOption.Tab(_INDENT, QTextOption.TabType.LeftTab)])
            cursor.insertBlock(shape) if at else cursor.setBlockFormat(shape)
            text = visible(each.text[:_LONGEST]) + "…" * (len(each.text) > _LONGEST)
            cursor.insertText(f"{each.number}\t" if each.number else text, muted)
            cursor.insertText(text * bool(each.number), QTextCharFormat())
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
