"""Reads a skill's file, and checks all that can be checked without running it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import cast, get_args

from desktop_agent.core import unicode
from desktop_agent.core.errors import Question
from desktop_agent.core.skill import Param, Skill
from desktop_agent.core.tools import Tool
from desktop_agent.skills.saved import nodes, values
from desktop_agent.skills.saved.nodes import Node
from desktop_agent.skills.saved.values import PLACEHOLDER, Parameter

VERSION = 1
NAME = re.compile(r"[^\W_][\w-]{0,59}")
ACTS = {
    "click": "click", "double_click": "double", "right_click": "right", "hover": "hover", "check": "check",
    "uncheck": "uncheck", "select": "select", "fill": "set", "drag": "drag", "scroll": "scroll", "add_line": "append",
    "read_field": "find", "type": "type", "press": "press",
}  # fmt: skip
"""Each step in a window, with its act's verb."""
VALUE_OF = {"fill": "text", "scroll": "to", "add_line": "text", "type": "text", "press": "keys"}
_AIMLESS = ("add_line", "type", "press")
BESIDE = ("id", "if", "for_each", "steps", "expect", "fallback")
_ROLES = {
    "checkbox": "check box", "check": "check box", "radio": "radio button", "list": "list box", "select": "list box",
    "textarea": "field", "password": "field", "icon": "image",
}  # fmt: skip
_TARGET = ("role", "name", "near", "nth", "of", "neighbours", "picture", "search")
Args = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Condition:
    test: str
    """`set`, `equals` or `shows`."""
    operands: tuple[str, ...]
    is_negated: bool = False


@dataclass(frozen=True)
class Item:
    """A step as written, with its placeholders unfilled. It has a call, or steps of its own."""

    line: int
    call: str = ""
    args: Args = field(default_factory=dict)
    id: str = ""
    condition: Condition | None = None
    for_each: tuple[str, ...] | None = None
    steps: tuple["Item", ...] = ()
    expect: str = ""
    fallback: "Item | None" = None

    def walk(self) -> Iterator["Item"]:
        yield self
        for each in (*self.steps, *filter(None, [self.fallback])):
            yield from each.walk()


@dataclass(frozen=True)
class Saved:
    name: str
    description: str
    examples: tuple[str, ...]
    params: Mapping[str, Parameter]
    steps: tuple[Item, ...]
    file: Path
    content: bytes
    tool: Tool | None = None
    """The server's tool that it stands for. It then has no steps, and no real file."""

    @property
    def text(self) -> str:
        return unicode.decoded(self.content, "replace")

    def calls(self) -> Iterator[Item]:
        return (each for step in self.steps for each in step.walk() if each.call)


def parse(content: bytes, file: Path, built_in: Mapping[str, Skill]) -> Saved:
    """Raises Mistake."""
    root = nodes.read(content)
    version = root.fields("A skill").get("version")
    if not version or (number := version.text("version")) != str(VERSION):
        is_newer = version and number.isdecimal() and int(number) > VERSION
        advice = (
            "it was written by a newer Desktop Agent. Upgrade this one." if is_newer else "start with `version: 1`."
        )
        raise (version or root).wrong(advice)
    top = root.fields("A skill", ("version", "name", "description", "examples", "params", "steps"))
    name = top["name"].text("name") if "name" in top else file.stem
    if not NAME.fullmatch(name):
        raise top.get("name", root).wrong("a skill's name has up to 60 letters, digits, dashes and underscores.")
    params = (
        {key: _parameter(key, each) for key, each in top["params"].fields("params").items()} if "params" in top else {}
    )
    if "steps" not in top:
        raise root.wrong("it has no steps.")
    steps = _Steps(name, dict.fromkeys((*values.DATES, *params), "value"), built_in).block(top["steps"])
    description = " ".join(top["description"].text("description").split()) if "description" in top else ""
    examples = tuple(each.text("An example") for each in top["examples"].items()) if "examples" in top else ()
    return Saved(name, description or re.sub("[-_]", " ", name), examples, params, steps, file, content)


def _parameter(name: str, node: Node) -> Parameter:
    if not re.fullmatch(r"[^\W\d]\w*", name) or name in ("item", "secret", *values.DATES):
        raise node.wrong(
            f'"{name}" cannot name a parameter. Use letters, digits and underscores, and none of our own names.'
        )
    given = node.fields(name, ("type", "default", "choices", "description"))
    texts = {key: ", ".join(each.text(key) for each in value.items()) for key, value in given.items()}
    if (type_ := texts.get("type", "text")) not in get_args(values.Type):
        raise given["type"].wrong(f"There is no type {type_}. {nodes.choices(type_, get_args(values.Type))}")
    choices = tuple(each.text("A choice") for each in given["choices"].items()) if "choices" in given else ()
    if (type_ == "choice") != bool(choices):
        raise node.wrong("choices and the type choice go together.")
    parameter = Parameter(cast(values.Type, type_), texts.get("default"), choices, texts.get("description", ""))
    if parameter.default is not None:
        default = _Steps("", dict.fromkeys(values.DATES, "value"), {}).text(given["default"], parameter.default)
        try:
            parameter.read(name, values.filled(default, values.dates(datetime.min.replace(2000))), datetime.now())
        except Question as doubt:
            raise given["default"].wrong(str(doubt)) from None
    return parameter


@dataclass
class _Steps:
    skill: str
    known: dict[str, str]
    """Each name that a placeholder may use, and whether it is a `value` or a `result`."""
    built_in: Mapping[str, Skill]

    def block(self, node: Node) -> tuple[Item, ...]:
        if not node.is_list or not node.items():
            raise node.wrong("steps must be a list, with a dash before each step.")
        return tuple(map(self._item, node.items()))

    def text(self, node: Node, text: str | None = None, takes_result: bool = False) -> str:
        text = node.text("This") if text is None else text
        for found in (each for each in PLACEHOLDER.finditer(text) if each[1]):
            if (sort := self.known.get(found[1])) is None:
                raise node.wrong(f"{found[0]} is no parameter or earlier step. {nodes.choices(found[1], self.known)}")
            if sort == "result" and not (takes_result and found[0] == text):
                raise node.wrong(f"{found[0]} is a step's result. It must be the whole of a text, a file or a folder.")
            if found[2] not in ((None, "input") if sort == "result" else (None, "name", "stem")):
                raise node.wrong(f"{found[1]} has no part called {found[2]}.")
        return text

    def _item(self, node: Node) -> Item:
        given = {node.text("A step"): node} if node.is_text else node.fields("A step")
        calls = [key for key in given if key not in BESIDE]
        if len(calls) + ("steps" in given) != 1:
            raise node.wrong(f"a step has one call, or `steps`, and this has {' and '.join(calls) or 'none'}.")
        each = given.get("for_each")
        for_each = tuple(self.text(one, takes_result=not each.is_list) for one in each.items()) if each else None
        # What is named inside a block that may be left out is not known after it.
        inner = _Steps(self.skill, self.known | ({"item": "value"} if each else {}), self.built_in)
        condition = inner._condition(given["if"]) if "if" in given else None
        if calls:
            item = inner._call(calls[0], None if node.is_text else given[calls[0]], given, node.line)
        elif "expect" in given or "fallback" in given:
            raise node.wrong("expect and fallback belong to one step, not to a block.")
        else:
            item = Item(node.line, steps=inner.block(given["steps"]))
        if name := given["id"].text("id") if "id" in given else "":
            if name in self.known or not re.fullmatch(r"\w+", name) or each:
                raise given["id"].wrong("an id must be one word that names nothing else, and not of a for_each.")
            self.known[name] = "result"
        return replace(item, id=name, condition=condition, for_each=for_each)

    def _call(self, call: str, node: Node | None, beside: Mapping[str, Node], line: int) -> Item:
        expect = beside.get("expect")
        checks = self._checks(expect) if expect and not expect.is_text else {}
        fallback = self._item(beside["fallback"]) if "fallback" in beside else None
        if fallback and (fallback.call not in self.built_in or fallback.condition or fallback.for_each):
            raise beside["fallback"].wrong("a fallback is one plain step, and no saved skill.")
        item = Item(line, call, expect=self.text(expect) if expect and not checks else "", fallback=fallback)
        if call == "act" or (call in (*ACTS, "focus_window") and not node):
            raise nodes.Mistake(line, f"{call} is not a whole step. Write it like `click: {{target: Save}}`.")
        if call == "focus_window" and node:
            title = node if node.is_text else node.fields(call, ("title",)).get("title", node)
            item = replace(item, call="focus", args={"window": (self.text(title),)})
        elif node and call in ACTS and (node.is_text or {"control", "window"}.isdisjoint(node.fields(call))):
            checks = checks or ({"expect_text": (item.expect,)} if item.expect and call != "read_field" else {})
            return replace(
                item, call="act", args={**self._act(call, node), **checks}, expect="" if checks else item.expect
            )
        else:
            item = replace(item, args=self._args(call, node, line))
        waiting = Item(line, "act", {"verb": ("find",), **checks}, fallback=fallback)
        return Item(line, steps=(item, waiting)) if checks else item

    def _args(self, call: str, node: Node | None, line: int) -> Args:
        """Those of another saved skill are checked once that one has been read."""
        skill = self.built_in.get(call)
        params = {each.name: each for each in skill.params} if skill else {}
        first = next((each for each in params.values() if each.type != "earlier"), None)
        if node and first and (node.is_list or (node.is_text and node.text(call))):
            given: Mapping[str, Node] = {first.name: node}
        else:
            given = node.fields(call, params if skill else None) if node else {}
        if lacking := [name for name, each in params.items() if each.required and name not in given]:
            raise nodes.Mistake(line, f"{call} needs {lacking[0]}.")
        return {name: self._values(params.get(name), each) for name, each in given.items()}

    def _values(self, param: Param | None, node: Node) -> tuple[str, ...]:
        takes_result = not param or param.type in ("text", "place", "file", "earlier")
        texts = tuple(self.text(each, takes_result=takes_result) for each in node.items())
        if not param:
            return texts
        if len(texts) != 1 and not param.repeats:
            raise node.wrong(f"{param.name} takes one value.")
        if param.type == "earlier" and not all(self._is_result(each) for each in texts):
            raise node.wrong(f'{param.name} takes an earlier step\'s result, as "{{id}}". For a path, use name.')
        for text in (each for each in texts if not PLACEHOLDER.search(each)):
            try:
                typed(param, text)
            except Question as doubt:
                raise node.wrong(str(doubt)) from None
        return texts

    def _is_result(self, text: str) -> bool:
        return bool((found := PLACEHOLDER.fullmatch(text)) and self.known.get(found[1]) == "result")

    def _act(self, call: str, node: Node) -> Args:
        wanted = act_fields(call)
        given = {wanted[0]: node} if node.is_text else node.fields(call, wanted)
        if lacking := [name for name in wanted if name not in given]:
            raise node.wrong(f"{call} needs {lacking[0]}.")
        args: dict[str, tuple[str, ...]] = {"verb": (ACTS[call],)}
        if call in VALUE_OF:
            args["text"] = (self.text(given[VALUE_OF[call]], takes_result=VALUE_OF[call] == "text"),)
        if call == "scroll" and args["text"][0] not in ("up", "down", "top", "bottom"):
            raise node.wrong("scroll goes to up, down, top or bottom.")
        if "target" in given:
            args |= self._target(given["target"], "field" if call in ("fill", "read_field") else "control")
        if "onto" in given:
            end = self._target(given["onto"], "control")
            args |= {f"onto_{key}": end[key] for key in ("role", "name", "near") if key in end}
        return args

    def _target(self, node: Node, usual_role: str) -> dict[str, tuple[str, ...]]:
        given = {"name": node} if node.is_text else node.fields("A target", _TARGET)
        if given.keys().isdisjoint(("name", "role", "picture")):
            raise node.wrong("a target needs a name, a role or a picture.")
        params = {each.name: each for each in self.built_in["act"].params}
        args = {key: self._values(params[key], each) for key, each in given.items()}
        role = args.get("role", (usual_role,))[0].casefold().replace("_", " ")
        if any(PLACEHOLDER.search(each) for each in args.get("name", ())):
            args.pop("picture", None)  # It shows the value that the skill was saved with.
        elif name := given.get("name"):
            args["place"] = (f"{self.skill}:{name.line}:{name.raw.start_mark.column}",)
        return args | {"role": (_ROLES.get(role, role),)}

    def _checks(self, node: Node) -> Args:
        given = node.fields("expect", ("text", "gone", "window", "changes"))
        params = {each.name: each for each in self.built_in["act"].params}
        return {f"expect_{key}": self._values(params[f"expect_{key}"], each) for key, each in given.items()}

    def _condition(self, node: Node) -> Condition:
        if node.is_text:
            return Condition("set", (self.text(node, takes_result=True),))
        readers: dict[str, Callable[[Node], Condition]] = {
            "shows": lambda each: Condition("shows", (self.text(each),)),
            "equals": lambda each: Condition("equals", tuple(map(self.text, each.items()))),
            "not": lambda each: replace(inner := self._condition(each), is_negated=not inner.is_negated),
        }
        found = [readers[key](each) for key, each in node.fields("if", readers).items()]
        if len(found) != 1 or (found[0].test == "equals" and len(found[0].operands) != 2):
            raise node.wrong("if takes one test, and equals takes two values.")
        if found[0].is_negated and (found[0].test == "shows" or self._is_result(found[0].operands[0])):
            raise node.wrong("not goes around a parameter or an equals.")
        return found[0]


def act_fields(call: str) -> list[str]:
    """What a step in a window must be given."""
    return [*["target"] * (call not in _AIMLESS), *filter(None, [VALUE_OF.get(call)]), *["onto"] * (call == "drag")]


def typed(param: Param, text: str) -> str | int | bool:
    """As a built-in skill takes it. Raises Question."""
    if param.type == "number":
        if not (text.strip().isascii() and text.strip().isdigit() and len(text) < 10):
            raise Question(f'{param.name} must be a whole number, and "{text[:60]}" is not.', param.name, "invalid")
        return int(text)
    if param.type == "flag":
        return Parameter("flag").read(param.name, text, datetime.min) == "yes"
    return (
        str(Parameter("choice", choices=param.choices).read(param.name, text, datetime.min)) if param.choices else text
    )
