"""The inputs that an approval for an app does not cover. Implements `Veto`, and travels to the desktop's worker."""

import re
from dataclasses import dataclass

from desktop_agent.core.errors import Denied, LeftToUser, NeedsApproval
from desktop_agent.core.phrases import abridged
from desktop_agent.core.screen import App, Chord, Element, View
from desktop_agent.desktop.names import CHECK_ROLES, TEXT_ROLES, VALUE_ROLES, plain
from desktop_agent.safety import stakes
from desktop_agent.safety.stakes import GRAVE, Stake

_RECIPIENT = re.compile(
    r"^(to|b?cc)$|recipient|payee|beneficiary|\biban\b|\b(send|forward|pay|transfer|mail|share|reply)[ -](to|with)\b"
    r"|^to (address|account|e-?mail)|account number|收件人|抄送|密送|收款"
)
_ADDRESS_BAR = re.compile(r"(address|location|url|search) bar|(enter|type) (an? )?(web )?(address|url)|^url$|地址栏")
_ADDRESS = re.compile(r"://|\w@\w|^~?/|^\S*[^\W\d]\S*\.[^\W\d]{2}\S*$")
_DATE = re.compile(r"\d{1,4}([-/.:]\d{1,4}){1,2}")
_AGREES = re.compile(r"yes\b.*|ok|confirm|continue|proceed|是|确[定认]|继续")
_ON_THE_WAY = re.compile(
    r"(new|edit|open|add|show|choose|browse|select)\b.*|next|prev(ious)?|back|more|close|[^\w]+|\d+"
)
_FOR_GOOD = re.compile(r"^(delete|erase|wipe|shred|empty|删除|清空)|permanent|永久|彻底")
_COPY_KEYS = (("ctrl", "c"), ("ctrl", "x"), ("ctrl", "insert"), ("shift", "delete"), ("ctrl", "shift", "c"))
_PASTE_KEYS = (("ctrl", "v"), ("ctrl", "shift", "v"), ("shift", "insert"))
_VERBS = {"send": "sends something", "pay": "pays", "delete": "deletes something", "clipboard": "uses the clipboard"}


@dataclass(frozen=True)
class Caution:
    app: App
    request: str
    given: str = ""
    """The step's own literal values, which the user has seen in the plan."""
    has_entered: bool = False
    """Whether the operator has filled anything in, after which most buttons may be what sends it off."""
    is_saved: bool = False
    """Whether the input is a saved step, whose keys the user has seen."""
    holds_secret: bool = False
    secret: str = ""
    """The name of the one that is being typed."""
    cleared: frozenset[str] = frozenset()
    """The questions that the user has said yes to, for this one input."""

    def is_foreign(self, text: str) -> bool:
        """Whether the text is not the user's own words. A piece of their address is another address."""
        whole = rf"(?<![a-z\d@+-])(?<![a-z\d]\.){re.escape(plain(text))}(?![a-z\d@-]|\.[a-z\d])"
        return not re.search(whole, plain(f"{self.request} | {self.given} |"))

    def choosing(self, label: str) -> None:
        """For a control that is known by its name alone."""
        self._weigh(label, stakes.at_stake(label))

    def pressing(self, control: Element, view: View) -> None:
        label = control.name or control.hint
        is_prose = len(label.split()) > (3 if control.role in TEXT_ROLES else 8) and control.role != "button"
        if control.role in VALUE_ROLES | CHECK_ROLES or "editable" in control.state or is_prose:
            return
        found = stakes.at_stake(label, control.role in ("button", "menu item", "link", "image"))
        if control.role == "button" and self.has_entered and not _ON_THE_WAY.fullmatch(plain(label)):
            found.append("submit")
        self._weigh(label, found)
        if _AGREES.fullmatch(plain(label)):
            asked = [each for each in view.elements if view.window.kind != "window" or "in dialog" in each.state]
            # In a dialog with settings, a text is a label unless it asks something.
            is_form = any(each.role in VALUE_ROLES | CHECK_ROLES for each in asked)
            texts = (each.name for each in asked if each.role in TEXT_ROLES)
            question = " ".join(each for each in texts if not is_form or re.search("[?？]", each))
            grave = [each for each in stakes.at_stake(question) if each in GRAVE]
            self._weigh(f"{label}, in answer to: {abridged(question, 300)}", grave)

    def chord(self, chord: Chord) -> None:
        """What holds whatever has the focus."""
        keys = "+".join(chord)
        if self.app.kind == "file manager" and {"shift", "delete"} <= set(chord):
            raise _for_good(keys)
        if chord == ("ctrl", "s"):
            self._weigh(keys, ["save"])
        if chord in _COPY_KEYS:
            self._refuse_to_copy_secret()

    def keying(self, chord: Chord, view: View) -> None:
        self.chord(chord)
        if not self.is_saved:
            self._weigh_keys(chord, view)
        elif chord[-1] in ("enter", " "):
            self.confirming(chord, view)

    def spelling(self, chord: Chord, view: View) -> None:
        """For keys that the user has not chosen. One by one, they can spell what may not be typed."""
        self.keying(chord, view)
        if len(chord[-1]) == 1 and set(chord[:-1]) <= {"shift"}:
            self.entering(chord[-1].strip(), None, view)

    def _weigh_keys(self, chord: Chord, view: View) -> None:
        focused, key, keys = _focused(view), chord[-1], "+".join(chord)
        is_editing = focused is not None and (focused.role == "cell" or "editable" in focused.state)
        is_mnemonic = "alt" in chord and len(key) == 1 and not any(each.role == "menu" for each in view.elements)
        if chord in (*_COPY_KEYS, *_PASTE_KEYS):
            self._weigh(keys, ["clipboard"])
        if chord in _PASTE_KEYS and (place := _sensitive(focused, self.app, "")):
            self._ask(f"Paste the clipboard as {place} in {self.app.name}?")
        if chord in (("ctrl", "enter"), ("ctrl", "shift", "enter"), ("alt", "s")) and not _is_cell(focused):
            self._weigh(keys, ["send"])
        elif key == "delete" and not is_editing:
            self._weigh(f"the {keys} key", ["delete"])
        elif key in ("enter", " ") and focused and not is_editing and focused.role not in VALUE_ROLES | TEXT_ROLES:
            self.pressing(focused, view)
        elif (key == "enter" and not _takes_lines(focused)) or (key == " " and not focused) or is_mnemonic:
            self._weigh(keys, ["submit"] * (key == "enter"))
            for button in _defaults(view, None if is_mnemonic else focused):
                self.pressing(button, view)

    def confirming(self, chord: Chord, view: View) -> None:
        """For an Enter or a space that the user asked for: in a field it is theirs, but a question may have come up."""
        focused = _focused(view)
        if view.window.kind != "window" or (focused and focused.role == "button"):
            self._weigh_keys(chord, view)

    def entering(self, text: str, field: Element | None, view: View) -> None:
        field = field or _focused(view)
        where = f'"{field.name or field.role}" in {self.app.name}' if field else self.app.name
        if self.secret:
            # With one place to type in, nothing can steer it elsewhere. A page, though, could be any site's.
            is_only = self.app.kind != "browser" and [each for each in view.elements if "editable" in each.state] == [
                field
            ]
            if not (is_only or (field and "password" in field.state)):
                self._ask(f'Type the secret "{self.secret}" into {where}? That is not known to be a password field.')
            return
        is_editable = field is None or field.role == "cell" or "editable" in field.state
        presses = ("\n" in text and not _takes_lines(field)) or ("\t" in text and self.app.kind == "browser")
        presses |= "\t" in text and not _takes_lines(field)
        if text.strip() and self.is_foreign(text):
            place = _sensitive(field, self.app, text.strip()) or "keys that may press buttons" * presses
            if place:
                self._ask(f'Enter "{abridged(text)}" into {where}? You did not say it, and it would act as {place}.')
        elif "\t" in text and presses and "\n" in text.partition("\t")[2]:
            self._weigh("enter", ["submit"])
        if "\n" in text and presses:
            self.keying(("enter",), view)
        elif field and field is _focused(view) and not is_editable and " " in text:
            self.pressing(field, view)

    def _weigh(self, label: str, found: list[Stake]) -> None:
        if self.app.kind == "file manager" and "delete" in found and _FOR_GOOD.search(plain(label)):
            raise _for_good(f'"{label}"')
        if "clipboard" in found:
            self._refuse_to_copy_secret()
        kept = stakes.kept(self.request)
        covered = kept | ({"submit", "send", "pay", "save"} if "submit" in kept else set())
        if not covered.isdisjoint(found) or ("submit" in found and not kept.isdisjoint({"send", "pay"})):
            raise LeftToUser(f'I left "{label or "the last click"}" to you.')
        for stake in (each for each in found if each in _VERBS):
            if not stakes.is_called_for(stake, label, self.request):
                self._ask(f'Press "{label}" in {self.app.name}? It {_VERBS[stake]}, which you did not ask for.')

    def _ask(self, question: str) -> None:
        if question not in self.cleared:
            raise NeedsApproval(question)

    def _refuse_to_copy_secret(self) -> None:
        if self.holds_secret:
            raise Denied(f"I do not use the clipboard in {self.app.name} after typing a secret there.")


def _for_good(what: str) -> Denied:
    return Denied(f"In a file manager, {what} deletes for good, which I never do. Ask me to delete the file instead.")


def _sensitive(field: Element | None, app: App, text: str) -> str:
    """What a text would act as in this field, if that reaches beyond the app."""
    name = plain(f"{field.name or field.hint}") if field else ""
    if app.kind in ("terminal", "run dialog") or app.key == "explorer":  # Its address bar starts any program.
        return "a command"
    if _RECIPIENT.search(name) and not _DATE.fullmatch(text):
        return "a recipient"
    is_unknown = not (field and name and field.source == "tree") or app.kind == "file manager"
    if _ADDRESS_BAR.search(name) or (is_unknown and not _takes_lines(field) and _ADDRESS.search(text)):
        return "an address"
    return ""


def _focused(view: View) -> Element | None:
    """Qt says that the current tab has the focus too."""
    found = [each for each in reversed(view.elements) if "focused" in each.state and not each.path]
    return min(found, key=lambda each: each.role == "tab", default=None)


def _is_cell(field: Element | None) -> bool:
    return field is not None and field.role == "cell"


def _takes_lines(field: Element | None) -> bool:
    return _is_cell(field) or (field is not None and {"editable", "multi-line"} <= field.state)


def _defaults(view: View, field: Element | None) -> list[Element]:
    """The buttons that Enter may press: a form's first after the field, a dialog's last two, or else any."""
    if field and view.window.kind == "window":
        return [each for each in view.elements[view.elements.index(field) :] if each.role == "button"][:1]
    return [each for each in view.elements if each.role == "button"][-2 if field else 0 :]
