"""Steps, changes and permissions as plain sentences, in the window's language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QLocale

from desktop_agent.agent import replies
from desktop_agent.core.action import Action, Effect, Grant
from desktop_agent.core.files import Places
from desktop_agent.core.phrases import visible
from desktop_agent.core.plan import Missing, Ref, Scalar, Step
from desktop_agent.core.skill import Param
from desktop_agent.skills import with_blocks
from desktop_agent.ui import vocabulary

translate = QCoreApplication.translate
_PART = re.compile(r"\[([^\[\]{}]*)\{(\w+)\}([^\[\]{}]*)\]|\{(\w+)\}")


def step(of: Step, skipped: int = 0) -> str:
    """Every argument is told. `skipped` is how many steps belong to earlier requests, and are not counted."""
    skill = with_blocks().get(of.skill)
    params = {each.name: each for each in skill.params} if skill else {}
    said = {name: _words(value, params.get(name), skipped) for name, value in of.args.items()}
    if of.skill == "act":
        return _act(of, said)
    if not (template := _known("Step", vocabulary.STEPS, of.skill)):
        template, said["skill"] = translate("Step", "Run {skill}"), of.skill.replace("_", " ")
    selection = {name: said.pop(name) for name in list(said) if name in params and params[name].group}
    if selection or "files" in (found[4] for found in _PART.finditer(template)):
        said["files"] = _files(selection)
    rest = [
        f"{label(name)}: {words}".removesuffix(": ") for name, words in said.items() if f"{{{name}}}" not in template
    ]
    return _filled(template, said) + f" ({'; '.join(rest)})" * bool(rest)


def label(param: str) -> str:
    """What a form calls a built-in skill's parameter."""
    return _known("Parameter", vocabulary.LABELS, param) or param.replace("_", " ").capitalize()


def choice(value: str) -> str:
    return _known("Step", vocabulary.CHOICES, value) or value.upper()


def verb(action: Action) -> str:
    return _known("Action", vocabulary.VERBS, action.verb) or action.verb


def action(of: Action, places: Places) -> str:
    what = replies.actions([replace(of, verb=verb(of), app="" if of.detail else of.app)], places)[0]
    is_within = of.detail and of.app and not of.paths and of.verb != "Operate"
    return visible(translate("Action", "{what} in {app}").format(what=what, app=of.app) if is_within else what)


def effect(of: Effect) -> str:
    return _known("Effect", vocabulary.EFFECTS, of)


def grant(of: Grant, places: Places) -> str:
    """What it covers, whichever way it decides."""
    what = effect(of.effect) if of.effect else translate("Effect", "Do anything")
    where = visible(places.show(of.folder) if of.folder else of.app)
    scope = translate("Effect", "{what} in {where}") if where else translate("Effect", "{what} anywhere")
    by = (
        translate("Effect", "{scope}, with any skill")
        if of.skill == "*"
        else translate("Effect", "{scope}, with “{skill}”")
    )
    return whose(by.format(scope=scope.format(what=what, where=where), skill=of.skill.replace("_", " ")), of)


def whose(words: str, of: Grant) -> str:
    by = translate("Effect", "{words}, for the client “{client}”")
    return by.format(words=words, client=of.client) if of.client else words


def _known(context: str, words: Mapping[str, object], key: str) -> str:
    return translate(context, str(words[key])) if key in words else ""


def _filled(template: str, said: Mapping[str, str]) -> str:
    """In one pass, so that a value is never read as a template."""

    def part(found: re.Match[str]) -> str:
        before, optional, after, needed = found.groups()
        return said.get(needed, "…") if needed else f"{before}{said[optional]}{after}" if optional in said else ""

    return _PART.sub(part, template)


def _words(value: Scalar | Sequence[Scalar], param: Param | None, skipped: int) -> str:
    if isinstance(value, tuple):
        parts = [_words(each, param, skipped) for each in value]
        return " › ".join(parts) if param and param.name == "item" else QLocale().createSeparatedList(parts)
    if isinstance(value, Ref):
        return reference(value, param, skipped)
    if isinstance(value, Missing | bool | int):
        return "…" if isinstance(value, Missing) else "" if value is True else str(value)
    text = visible(str(value))
    if param and param.type == "kind":
        return _known("Step", vocabulary.KINDS, text) or translate("Step", "{0} files").format(text.upper())
    # Quotes within are turned, so that a value cannot seem to end early and go on as the sentence.
    return choice(text) if param and param.choices else f"“{text.replace('“', '‟').replace('”', '„')}”"


def reference(ref: Ref, param: Param | None, skipped: int) -> str:
    kind = param.type if param else "text"
    if ref.step <= skipped:
        earlier = {"text": translate("Step", "the earlier result"), "place": translate("Step", "that folder")}
        given = translate("Step", "the files that were used earlier")
        return given if ref.part == "input" else earlier.get(kind, translate("Step", "those files"))
    own = {"text": translate("Step", "the result of step {0}"), "place": translate("Step", "the folder from step {0}")}
    given = translate("Step", "the files that step {0} used")
    words = given if ref.part == "input" else own.get(kind, translate("Step", "the files from step {0}"))
    return words.format(ref.step - skipped)


def _files(said: Mapping[str, str]) -> str:
    what = said.get("name") or translate("Step", "the {kind}").format(kind=said.get("kind", translate("Step", "files")))
    if "name" in said and "kind" in said:
        what = translate("Step", "the {kind} named {name}").format(**said)
    if "files" in said:
        among = translate("Step", "{what} among {files}").format(what=what, **said)
        what = among if said.keys() & {"name", "kind"} else said["files"]
    return _filled(translate("Step", str(vocabulary.SELECTION)), {**said, "what": what})


def _act(of: Step, said: dict[str, str]) -> str:
    aim = translate("Step", "{name}[ number {nth}][ beside {near}]")
    role = translate("Step", "the {role}").format(role=visible(str(of.args.get("role", ""))))
    said |= {"target": _filled(aim, {"name": role, **said})} if "role" in said else {"untargeted": ""}
    return _filled(_known("Step", vocabulary.ACTS, str(of.args["verb"])), said)
