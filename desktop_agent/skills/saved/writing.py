"""Writes a skill's file from what worked: a run's steps, or the acts that were recorded."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import yaml

from desktop_agent.core.acts import Act, Aim, Check, Shown
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.plan import Ref, Scalar, Step
from desktop_agent.core.skill import Skill
from desktop_agent.skills.saved import format, values

_STEP_OF = {verb: step for step, verb in format.ACTS.items()}
_FIXED = ("window", "control", "item", "keys", "time")
"""These say how a thing is done, and are no more a parameter than the skill's name is."""
_CHOSEN = ("item", "cell", "radio button", "text", "link")
Written = dict[str, object]


@dataclass
class Writer:
    name: str
    request: str | None
    """None for a recording, in which all that was typed is a parameter."""
    _has_password: bool = False
    """Whether one was spelt out in the request, which then must not be kept as an example."""
    _params: dict[str, Written] = field(default_factory=dict)
    _steps: list[Written] = field(default_factory=list)
    _ends: list[int] = field(default_factory=list)
    """For each step of the plan, the written step that gives its result."""
    _window: str = ""
    _read: dict[str, str] = field(default_factory=dict)

    def text(self) -> str:
        if not self._steps:
            raise BadUsage("Nothing was done, so there is nothing to save.")
        head = {
            "version": format.VERSION,
            "name": self.name,
            "description": re.sub("[-_]", " ", self.name).capitalize(),
        }
        head |= {"examples": [self.request]} if self.request and not self._has_password else {}
        lines = [f"{key}: {_flow(value)}" for key, value in head.items()]
        lines += ["params:", *(f"  {_flow(name)}: {_flow(each)}" for name, each in self._params.items())] * bool(
            self._params
        )
        return "\n".join([*lines, "steps:", *(line for each in self._steps for line in _lines(each)), ""])

    def step(self, step: Step, skill: Skill, window: str = "") -> None:
        """`window` is the one that the run was given."""
        params, args = {each.name: each for each in skill.params}, dict[str, list[object]]()
        if window and not step.is_tool and "window" in params and "window" not in step.args and not self._window:
            self._focus(window)
        for name, value in step.values():
            is_app = step.skill == "open" and not re.search("[./]", str(value))
            is_fixed = name in _FIXED or is_app or params[name].type in ("choice", "flag")
            type_ = {"place": "folder" if name in ("folder", "to") else "text", "file": "file"}.get(
                params[name].type, "text"
            )
            args.setdefault(name, []).append(self._value(value, None if is_fixed else name, type_))
        self._steps.append({step.skill: {name: each[0] if len(each) == 1 else each for name, each in args.items()}})
        self._window = "?" if "control" in skill.effects or step.skill == "open" else self._window
        self._ends.append(len(self._steps) - 1)

    def acts(self, acts: Iterable[Shown]) -> None:
        for shown in acts:
            if shown.instead == "worked out":
                raise BadUsage(
                    f'The operator worked out "{shown.words[:60]}" from the screen, which a skill cannot repeat.'
                )
            if shown.instead == "open":
                self._steps.append({"open": {"target": _escaped(shown.words)}})
                self._window = shown.window
                continue
            self._focus(shown.window)
            if shown.instead in ("save", "open_in"):
                self._steps.append({shown.instead: {"file": self._value(shown.words, "file", "file")}})
            elif shown.act:
                self._steps.append(self._act(shown, shown.act))
        self._ends.append(len(self._steps) - 1)

    def _focus(self, window: str) -> None:
        if window != self._window:
            self._steps.append({"focus_window": {"title": _escaped(window)}})
        self._window = window

    def _act(self, shown: Shown, act: Act) -> Written:
        call, args = _STEP_OF[act.verb], Written()
        label = act.aim.name if act.aim else ""
        if act.aim:
            args["target"] = self._target(act.aim, act.verb)
        if act.onto:
            args["onto"] = {
                key: each for key, each in self._target(act.onto, "drag").items() if key in ("role", "name", "near")
            }
        if shown.instead == "read":
            self._read[shown.words] = self._free(label or "text")
            return {call: args, "id": self._read[shown.words]}
        if shown.instead == "secret":
            name = shown.words or f"{self.name}-{_word(label or 'password')}".casefold()[:60]
            self._has_password |= not shown.words
            args["text"] = f"{{secret:{name}}}"
        elif act.value in self._read and act.verb != "press":
            args["text"] = f"{{{self._read[act.value]}}}"
        elif wanted := format.VALUE_OF.get(call):
            args[wanted] = self._value(act.value, (label or "text") if wanted == "text" else None)
        return {call: args, **({"expect": self._expect(act.check)} if act.check else {})}

    def _target(self, aim: Aim, verb: str) -> Written:
        is_chosen = self.request is not None and (aim.role in _CHOSEN or verb == "select") and verb != "set"
        name = self._value(aim.name, "choice" if is_chosen else None)
        near = self._value(aim.near, "row" if self.request is not None else None)
        picture = aim.picture if name == _escaped(aim.name) else ""
        neighbours = [_escaped(each) for each in aim.neighbours]
        parts = (aim.role, name, near, aim.nth, aim.of, aim.search, neighbours, picture)
        keys = ("role", "name", "near", "nth", "of", "search", "neighbours", "picture")
        return {key: each for key, each in zip(keys, parts, strict=True) if each}

    def _expect(self, check: Check) -> Written:
        return {key: each if each is True else self._general(each) for key, each in vars(check).items() if each}

    def _general(self, text: str) -> str:
        """With the parameters in the place of their values, and * for numbers, which are seldom the same twice."""
        known = {str(each["default"]).casefold(): name for name, each in self._params.items()}
        spelt = "|".join(map(re.escape, sorted(known, key=len, reverse=True))) or "(?!)"
        found = re.split(rf"(?i)(?<![^\W_])({spelt})(?![^\W_])", text)
        parts = (
            f"{{{known[part.casefold()]}}}" if odd % 2 else re.sub(r"[^\s,()]*\d[^\s,()]*", "*", _escaped(part))
            for odd, part in enumerate(found)
        )
        return "".join(parts)

    def _value(self, value: Scalar, name: str | None, type_: str = "text") -> object:
        """A placeholder, for a value that the user gave and that has a name."""
        if isinstance(value, Ref):
            source = self._steps[self._ends[value.step - 1]]
            source["id"] = source.get("id") or self._free(f"{next(iter(source))}_result")
            return f"{{{source['id']}{'.input' * (value.part == 'input')}}}"
        if not isinstance(value, str):
            return self._parameter(str(value), name, "number") if name else value
        if "{secret:" in value:
            return re.sub(r"\{(\{secret:[^{}]+\})\}", r"\1", _escaped(value))
        pieces = value.casefold().split("/") if type_ != "text" else [value.casefold()]
        is_users = self.request is None or all(each in self.request.casefold() for each in pieces)
        return self._parameter(value, name, type_) if name and value.strip() and is_users else _escaped(value)

    def _parameter(self, value: str, name: str, type_: str) -> str:
        """Two fields that happen to hold the same text stay two parameters."""
        same = (
            key
            for key, each in self._params.items()
            if each["default"] == _escaped(value) and (key == _word(name) or type_ != "text")
        )
        key = next(same, None) or self._free(name)
        self._params[key] = {"type": type_, "default": _escaped(value)}
        return f"{{{key}}}"

    def _free(self, label: str) -> str:
        taken = {*self._params, *(each.get("id") for each in self._steps), *values.DATES, "item", "secret"}
        tries = (_word(label) + f"_{number}" * (number > 1) for number in range(1, 10**6))
        return next(each for each in tries if each not in taken)


def _word(label: str) -> str:
    word = "_".join(re.findall(r"[^\W_]+", label.casefold())[:4]) or "value"
    return f"field_{word}" if word[0].isdigit() else word


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


class _Dumper(yaml.SafeDumper):
    """Keeps each value on one line."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        needs_quotes = "{" in data or not data.isprintable()
        return self.represent_scalar("tag:yaml.org,2002:str", data, style='"' if needs_quotes else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _flow(value: object) -> str:
    return yaml.dump(
        [value], Dumper=_Dumper, default_flow_style=True, allow_unicode=True, width=10**9, sort_keys=False
    )[1:-2]


def _lines(step: Mapping[str, object]) -> Sequence[str]:
    """What a person reads comes first. A target's neighbours and picture go on lines of their own."""
    (call, args), *beside = step.items()
    assert isinstance(args, dict)
    target = dict(args["target"]) if isinstance(args.get("target"), dict) else {}
    if not (bulky := {key: target.pop(key) for key in ("neighbours", "picture") if key in target}):
        lines = [f"  - {call}: {_flow(args)}"]
    else:
        more = "".join(f",\n        {key}: {_flow(each)}" for key, each in bulky.items())
        rest = [f"      {key}: {_flow(each)}" for key, each in args.items() if key != "target"]
        lines = [f"  - {call}:", *rest, f"      target: {_flow(target)[:-1]}{more}}}"]
    return [*lines, *(f"    {key}: {_flow(each)}" for key, each in beside)]
