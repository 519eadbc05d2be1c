"""The secrets that one run may use. A value is fetched at the last moment, and blotted out of all that comes back."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from desktop_agent.core.errors import Denied, Failed, Question
from desktop_agent.core.names import HAN
from desktop_agent.core.screen import Acted, App, View
from desktop_agent.safety.stakes import unquoted
from desktop_agent.store.secrets import Secrets

MASK = "•••"
_REFERENCE = re.compile(r"\{secret: ?([^{}]+)\}", re.IGNORECASE)
_NOUNS = "password|passphrase|passcode|pin|secret|token|key|code|密码|密钥"
_EDGE = rf"[^\W{HAN}]"


@dataclass
class Vault:
    secrets: Secrets
    is_shut: bool = False
    """For a client, which can use none. They are blotted out all the same."""
    _values: dict[str, str] = field(default_factory=dict)
    _sought: set[str] = field(default_factory=set)

    def marked(self, text: str, request: str) -> str:
        """Turns the words by which the request names a secret, such as "my bank password", into `{secret:bank}`."""
        for name, phrase in self._phrases(request):
            # The planner copies all of such a phrase, or only its heart.
            is_elsewhere = _spaced(text) in _spaced(request.replace(phrase, "|"))
            if _spaced(name) in _spaced(text) in _spaced(phrase) and not is_elsewhere:
                return f"{{secret:{name}}}"
            text = re.sub(rf"(?i){re.escape(phrase)}(?![^{{}}]*\}})", f"{{secret:{name}}}", text)
        return text

    def named_in(self, text: str, app: App) -> dict[str, str]:
        """Each reference in a marked text, with its secret's name. Raises unless all may be typed into the app."""
        known, found = self.secrets.all(), {}
        for reference in _REFERENCE.finditer(text):
            if self.is_shut:
                raise Denied("Only you can have a secret typed, and a client cannot.")
            name = found[reference[0]] = reference[1].strip().casefold()
            if name not in known:
                advice = f"Add it with `desktop-agent secrets add NAME --app {app.key}`."
                raise Question(f'There is no secret "{name}". {advice}', "text", "missing", list(known)[:4])
            if app.key not in known[name]:
                raise Denied(f'The secret "{name}" may be typed only into {" or ".join(known[name])}, not {app.key}.')
        return found

    def value(self, name: str) -> str:
        if name not in self._values:
            self._values[name] = self.secrets.value(name)
        return self._values[name]

    def expect(self, app: App) -> None:
        """Readies for looking at an app that an earlier run may have typed a secret into."""
        for name in {name for name, apps in self.secrets.all().items() if app.key in apps} - self._sought:
            self._sought.add(name)
            with suppress(Failed):
                self.value(name)

    def blotted(self, text: str) -> str:
        for value in sorted(self._values.values(), key=len, reverse=True):
            text = text.replace(value, MASK)
        return text

    def veiled(self, view: View) -> View:
        blot = self.blotted
        elements = (
            replace(
                each,
                name=blot(each.name),
                value=blot(each.value),
                hint=blot(each.hint),
                options=tuple(map(blot, each.options)),
            )
            for each in view.elements
        )
        if not self._values:
            return view
        return replace(view, window=replace(view.window, title=blot(view.window.title)), elements=tuple(elements))

    def veiled_act(self, acted: Acted) -> Acted:
        blot = self.blotted
        aims = (
            replace(each, name=blot(each.name), near=blot(each.near), neighbours=tuple(map(blot, each.neighbours)))
            for each in acted.aims
        )
        view, before = (each and self.veiled(each) for each in (acted.view, acted.before))
        return Acted(view, acted.had_effect, tuple(aims), before)

    def _phrases(self, request: str) -> Iterator[tuple[str, str]]:
        words = _REFERENCE.sub("|", unquoted(request))
        for name in sorted(self.secrets.all(), key=len, reverse=True):
            spelt = "[ _-]?".join(map(re.escape, _spaced(name).split()))
            forms = [rf"secret (?:called |named )?{spelt}", rf"{spelt}的? ?(?:{_NOUNS})"]
            if re.search(f"(?:{_NOUNS})$", name):
                forms.append(rf"(?:(?<=my )|(?<=the )|(?<=我的)){spelt}" if re.fullmatch(_NOUNS, name) else spelt)
            pattern = re.compile(rf"(?i)(?<!{_EDGE})(?:my |the |我的)?(?:{'|'.join(forms)})(?!{_EDGE}| field| box)")
            yield from ((name, each) for each in pattern.findall(words))
            words = pattern.sub("|", words)


def _spaced(text: str) -> str:
    return " ".join(re.split(r"[\s_-]+", text.strip().casefold()))
