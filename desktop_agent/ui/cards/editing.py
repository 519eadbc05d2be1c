"""The form for one step, made from its skill's declared parameters."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from desktop_agent.agent.validation import fits
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.plan import Ref, Scalar, Value
from desktop_agent.core.skill import Param
from desktop_agent.ui import sentences
from desktop_agent.ui.cards.account import Account, Entry
from desktop_agent.ui.kit.controls import Button, Choice, Field, IconButton, Menu
from desktop_agent.ui.kit.dialogs import Dialog, choose
from desktop_agent.ui.kit.layout import Scroller, row
from desktop_agent.ui.kit.text import Label, Passage, from_home

translate = QCoreApplication.translate
_LABEL_WIDTH = 132
_BUTTON_WIDTH = 36
_TALLEST = 300


class Argument(QWidget):
    """One value of one parameter. It is typed or, where the parameter allows, taken from an earlier step."""

    def __init__(self, param: Param, value: Scalar | None, sources: dict[Ref, str]) -> None:
        super().__init__()
        self.param, self.name, self._refs = param, sentences.label(param.name), [*sources]
        self._editor, self._source = self._editor_for("" if value is None or isinstance(value, Ref) else value), None
        label = Label(self.name, "muted", wraps=True)
        label.setFixedWidth(_LABEL_WIDTH)
        self.line = row(label, gap=6, on=self)
        self._typed: list[QWidget] = [self._editor]
        if param.type in ("place", "file"):
            words = self.tr("Choose: {name}").format(name=self.name)
            self._typed.append(IconButton(words, self._browse, "file" if self._is_file else "folder", "plain"))
        if isinstance(value, Ref) or param.type == "earlier":
            options = {str(number): words for number, words in enumerate(sources.values())}
            options |= {} if param.type == "earlier" else {"": self.tr("Something else")}
            chosen = str(self._refs.index(value)) if isinstance(value, Ref) and value in sources else "0"
            self._source = Choice(self.tr("Source: {name}").format(name=self.name), options, chosen)
            self._source.chosen.connect(self._switch)
            self.line.addWidget(self._source, 1)
        for widget in self._typed:
            self.line.addWidget(widget, 2 * (widget is self._editor))
        self._switch()
        self.setFocusProxy(self._source or self._editor)

    def value(self) -> Scalar:
        """Raises BadUsage. A blank is never taken for "any", which would widen what the step touches."""
        editor = self._editor
        if self._source and self._source.value():
            return self._refs[int(self._source.value())]
        if isinstance(editor, Choice):
            return editor.value()
        if isinstance(editor, Label):
            return True
        text = editor.toPlainText() if isinstance(editor, QPlainTextEdit) else editor.text()
        if not text or (text.isspace() and self.param.type not in ("words", "text")):
            blank = self.tr("Fill in “{name}”.") if self.param.required else self.tr("Fill in “{name}”, or remove it.")
            raise BadUsage(blank.format(name=self.name))
        if self.param.type != "number":
            return text
        if not (text.strip().isdecimal() and len(text) < 10 and int(text)):
            raise BadUsage(self.tr("“{name}” takes a whole number, from 1 up.").format(name=self.name))
        return int(text)

    @property
    def _is_file(self) -> bool:
        return self.param.type == "file" or self.param.name in ("name", "file")

    def _editor_for(self, value: Scalar) -> Choice | Label | QPlainTextEdit | Field:
        if self.param.choices:
            return Choice(self.name, {each: sentences.choice(each) for each in self.param.choices}, str(value))
        if self.param.type == "flag":
            return Label(self.tr("Yes"))
        if self.param.type == "text" or "\n" in str(value):
            editor = QPlainTextEdit(str(value), tabChangesFocus=True)
            editor.setAccessibleName(self.name)
            editor.setFixedHeight(84)
            return editor
        hints = {
            **dict.fromkeys(("older", "newer"), self.tr("Such as: 30 days")),
            **dict.fromkeys(("larger", "smaller", "under"), self.tr("Such as: 10 MB")),
            **dict.fromkeys(("kind", "but_kind"), self.tr("Such as: pdf")),
            "during": self.tr("Such as: last month"),
        }
        return Field(self.name, str(value), hints.get(self.param.name, ""))

    def _switch(self) -> None:
        for widget in self._typed:
            widget.setVisible(not (self._source and self._source.value()))

    def _browse(self) -> None:
        choose(self, self.name, "file" if self._is_file else "folder", self._take)

    def _take(self, paths: list[Path]) -> None:
        if paths and isinstance(self._editor, Field):
            self._editor.setText(from_home(paths[0]))


class StepForm(Dialog):
    """It stays open until the edit has been rehearsed, so that a refusal loses nothing."""

    edited = Signal(int, object)

    def __init__(self, parent: QWidget, account: Account, entry: Entry) -> None:
        title = translate("StepForm", "Edit step {number}").format(number=entry.number - account.skipped)
        super().__init__(parent, title, translate("StepForm", "Preview"), self._submit, width=560)
        self._account, self._entry, self._skill = account, entry, account.skills[entry.step.skill]
        self._arguments: list[Argument] = []
        self._list, self._more = Scroller(gap=8), Button(self.tr("Add an option"), self._offer, "plus", "ghost")
        self.body.addWidget(Passage(self.tr("The step as it stands"), entry.sentence, "muted", 80))
        self._list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.body.addWidget(self._list)
        self.buttons.insertWidget(0, self._more)
        for name, value in entry.step.values():
            if param := self._skill.param(name):
                self._add(param, value)
        self._fit()
        (self._arguments[0] if self._arguments else self._more).setFocus()

    def _sources(self, param: Param) -> dict[Ref, str]:
        account, sources = self._account, dict[Ref, str]()
        earlier = [account.skills[step.skill] for step in account.run.plan.steps[: self._entry.number - 1]]
        used = [value for name, value in self._entry.step.values() if name == param.name]
        for number in range(len(earlier), 0, -1):
            for ref in (Ref(number), Ref(number, "input")):
                # The steps of earlier turns have no number on the card, so only the one in use can be told apart.
                if ref in used or (number > account.skipped and fits(param, ref, earlier)):
                    words = sentences.reference(ref, param, account.skipped)
                    sources[ref] = words[:1].upper() + words[1:]
        return sources

    def _add(self, param: Param, value: Scalar | None = None) -> Argument:
        argument = Argument(param, value, self._sources(param))
        if param.required and not any(each.param == param for each in self._arguments):
            argument.line.addSpacing(_BUTTON_WIDTH + argument.line.spacing())
        else:
            name = self.tr("Remove: {name}").format(name=argument.name)
            argument.line.addWidget(IconButton(name, partial(self._drop, argument), "close"))
        self._arguments.append(argument)
        self._list.body.addWidget(argument)
        argument.show()
        return argument

    def _drop(self, argument: Argument) -> None:
        self._arguments.remove(argument)
        argument.hide()
        argument.deleteLater()
        self._fit()
        self._more.setFocus()

    def _addable(self) -> list[Param]:
        present = [each.param for each in self._arguments]
        free = (each for each in self._skill.params if each.repeats or each not in present)
        return [each for each in free if each.type != "earlier" or self._sources(each)]

    def _offer(self) -> None:
        def add(param: Param) -> None:
            argument = self._add(param)
            self._fit()
            argument.setFocus()

        menu = Menu(self, self.tr("Options"))
        for param in self._addable():
            menu.add(sentences.label(param.name), partial(add, param))
        menu.under(self._more)

    def _fit(self) -> None:
        self.notice.put("")
        self._more.setVisible(bool(self._addable()))
        self._list.setFixedHeight(min(_TALLEST, sum(each.sizeHint().height() + 8 for each in self._arguments)))

    def _submit(self) -> None:
        given: dict[str, list[Scalar]] = {each.name: [] for each in self._skill.params}
        for argument in self._arguments:
            try:
                given[argument.param.name].append(argument.value())
            except BadUsage as error:
                argument.setFocus()
                return self.refuse(error)
        args: dict[str, Value] = {name: tuple(each) if each[1:] else each[0] for name, each in given.items() if each}
        step = replace(self._entry.step, args=args)
        if {*step.values()} == {*self._entry.step.values()}:
            return self.accept()
        self.notice.put("")
        self.confirm.setEnabled(False)
        return self.edited.emit(self._entry.number, step)
