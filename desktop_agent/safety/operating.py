"""The operator's hands. The app was approved as a whole, so each act is weighed as it comes."""

import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from desktop_agent.core.action import Action
from desktop_agent.core.acts import Act, Check
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.files import Places
from desktop_agent.core.phrases import abridged
from desktop_agent.core.screen import Acted, View, Window
from desktop_agent.safety import bounds, stakes
from desktop_agent.safety.caution import Caution
from desktop_agent.safety.journal import digest
from desktop_agent.safety.protected import resolved
from desktop_agent.safety.session import Sender
from desktop_agent.safety.target import Target

_SAVING = re.compile(r"(?i)save|export|download|print|保存|另存|导出")
_VERBS = {"double": "Double-click", "right": "Right-click", "append": "Add the line", "find": "Look for"}
_ENTERING = ("set", "type", "append", "check", "uncheck")


@dataclass
class Operating:
    """The part of `Screen` that the operator uses."""

    _sender: Sender
    _stand_ins: dict[str, str] = field(default_factory=dict)
    """What the model writes for each secret that the request names, with that secret's name."""
    _has_entered: bool = False
    _labels: str = ""
    """What a saved act was seen with. That calls for it, as a request's words would."""

    def take_over(self, goal: str, window: str = "") -> str:
        sender = self._sender
        app = sender.resolve(window).app
        target = sender.control(window, "Operate", f'{app.name} with mouse and keyboard, to "{goal}"')
        sender.gate.check(Action("see", "Read", app=app.key))  # Each look passes only if the preview had it.
        sender.session.targets.worked(target, sender.deadline)
        self._stand_ins, self._has_entered = {}, False
        return app.name

    def brief(self, goal: str) -> str:
        sender, vault = self._sender, self._sender.session.vault
        goal = vault.marked(stakes.without_kept(goal), sender.session.request)
        for reference, name in vault.named_in(goal, sender.resolve("").app).items():
            sender.control("", "Type", f'the secret "{name}"')
            # It looks like a password, which is what the model has learned to copy.
            self._stand_ins[stand_in := f"Pw{digest(name.encode())[:6]}"] = name
            noun = (
                ""
                if re.search(rf"(?i)(password|pin|code|key|密码)\W*(\w+ )?{re.escape(reference)}", goal)
                else "password "
            )
            goal = goal.replace(f'"{reference}"', reference).replace(reference, f'{noun}"{stand_in}"')
            if sender.session.overseer:
                vault.value(name)  # A keyring that is locked is found out before anything is touched.
        return goal

    def secret_for(self, value: str) -> str:
        return next((name for stand_in, name in self._stand_ins.items() if stand_in in value), "")

    def survey(self, goal: str) -> View:
        sender, vault = self._sender, self._sender.session.vault

        def look() -> View:
            target = sender.resolve("")
            assert target.window
            bounds.require_visible(sender.gate, target)
            sender.gate.check(Action("see", "Read", app=target.app.key))
            vault.expect(target.app)
            return vault.veiled(sender.session.saw(sender.session.desktop.survey(target.window, goal, sender.deadline)))

        return sender.patiently(look)

    def act(self, act: Act, goal: str, explore: bool) -> Acted:
        target = self._sender.resolve("")
        if act.verb != "press":
            return self._act(target, act, goal, explore)
        # One by one, since each may move the focus to something that the next would press.
        chords = ("+".join(chord).replace(" ", "space") for chord in bounds.chords(act.value, target.app))
        *first, last = (replace(act, value=keys) for keys in chords)
        each = [
            self._act(target, one, goal, explore)
            for one in (*(replace(one, check=act.check and Check()) for one in first), last)
        ]
        return replace(each[-1], had_effect=any(one.had_effect for one in each))

    def perform(self, act: Act, renamed: str = "") -> Acted | None:
        sender, vault = self._sender, self._sender.session.vault
        target = sender.resolve("")
        if act.verb == "find":
            bounds.require_visible(sender.gate, target)
        if act.verb == "find" and act.aim:  # It gives the field's value.
            sender.gate.check(Action("see", "Read", app=target.app.key))
        if act.verb == "press":
            bounds.chords(act.value, target.app)
        is_own = act.verb in _ENTERING and not sender.caution(target).is_foreign(act.value)
        self._stand_ins = vault.named_in(act.value, target.app) if is_own else {}
        sender.control("", _VERBS.get(act.verb, act.verb.capitalize()), _told(act))
        if not sender.session.overseer:
            sender.session.targets.worked(target, sender.deadline)
            return None
        vault.expect(target.app)
        self._labels = " | ".join(each for aim in (act.aim, act.onto) if aim for each in (aim.name, *aim.neighbours))
        act = replace(act, aim=replace(act.aim, name=renamed, picture="")) if act.aim and renamed else act
        return self.act(act, "", explore=False)

    def choose_file(self, words: str) -> str:
        sender, places = self._sender, self._sender.gate.policy.places
        target, overseer = sender.resolve(""), sender.session.overseer
        dialog, path = sender.file_dialog(target), _path(words, places)
        assert overseer
        is_saving = bool(dialog and _SAVING.search(dialog.title))
        action = Action("write", "Write", target=path) if is_saving else Action("read", "Read", path)
        decision = sender.gate.refuse_if_denied(action)
        if is_saving == os.path.lexists(path) or path.is_dir():
            trouble = "already exists, and I never overwrite a file" if is_saving else "is no file"
            raise Failed(f"{places.show(path)} {trouble}.", "invalid")
        told = f"{'Save as' if is_saving else 'Open'} {places.show(path)}"
        is_foreign = sender.caution(target).is_foreign(words)
        if decision == "ask" or is_foreign:
            overseer.require_approval(f"{told} in {target.app.name}?{' You did not name that file.' * is_foreign}")
        if is_saving:
            overseer.journal.before(action)
        sender.send(target, told, "", lambda live, _: sender.session.desktop.choose_file(live, path, sender.deadline))
        if is_saving:
            overseer.journal.made(path)
        return told[0].lower() + told[1:]

    def _act(self, target: Target, act: Act, goal: str, explore: bool) -> Acted:
        sender, vault = self._sender, self._sender.session.vault
        # Even a click in there could open, or write over, a file that the gate never heard of.
        if (act.verb, act.value) != ("press", "escape"):
            sender.refuse_file_dialog(target)
        told = _told(act)
        secret = self.secret_for(act.value)
        if secret and (act.verb not in ("set", "type") or act.value.strip('"') not in self._stand_ins):
            raise Denied(f'I type the secret "{secret}" only by itself, into a field.')
        if secret:
            act, told = replace(act, value=vault.value(secret)), f'{act.aim or ""} to the secret "{secret}"'
            sender.session.given_secrets.add(target.app.key)
        tries = 0

        def call(live: Window, caution: Caution) -> Acted:
            nonlocal tries
            tries += 1
            if sender.untyped and act.verb != "set" and not secret:
                rest = Act("type", value=sender.untyped, check=act.check)
                return sender.session.desktop.act(live, rest, goal, explore, caution, sender.deadline)
            if tries > 1 + len(caution.cleared):
                raise Failed("You have used the window since I looked at it.", "taken over")
            try:
                return sender.session.desktop.act(live, act, goal, explore, caution, sender.deadline)
            except Failed as error:
                # Its message may quote a part of the value.
                raise (Failed(f'I could not enter the secret "{secret}".', error.code) if secret else error) from None

        caution = replace(sender.caution(target), has_entered=self._has_entered, secret=secret)
        if act.check is not None and not sender.gate.is_for_client:  # A client may have filled in the labels and keys.
            caution = replace(caution, request=f"{caution.request} | {self._labels}", is_saved=True)
        acted = sender.send(target, _VERBS.get(act.verb, act.verb.capitalize()), told, call, caution)
        assert acted
        self._has_entered |= act.verb in _ENTERING
        for view in filter(None, (acted.before, acted.view)):
            sender.session.saw(view)
        return vault.veiled_act(acted)


def _told(act: Act) -> str:
    value = f'"{abridged(act.value)}"' if act.value or act.verb == "set" else ""
    return " ".join(map(str, filter(None, (act.aim, "to" if act.aim and (value or act.onto) else "", value, act.onto))))


def _path(words: str, places: Places) -> Path:
    """A file dialog stands in a folder of its own, so the whole path is worked out here and entered."""
    given = places.home / words[2:] if words.startswith(("~/", f"~{os.sep}")) else Path(words)
    tries = [each / given for each in (places.current, places.home, *places.standard.values())]
    in_a_folder = (each for each in tries if each.parent.is_dir())
    return resolved(next((each for each in tries if os.path.lexists(each)), None) or next(in_a_folder, tries[0]))
