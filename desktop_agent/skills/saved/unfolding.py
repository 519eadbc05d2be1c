"""Puts a saved skill's own steps in the place of each call to it, so that one executor and one gate serve all plans."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.plan import Plan, Ref, Scalar, Step, Value
from desktop_agent.core.result import Result
from desktop_agent.skills.saved import values
from desktop_agent.skills.saved.format import Condition, Item, Saved, typed
from desktop_agent.skills.saved.library import Library, key
from desktop_agent.skills.saved.values import Known

MOST_STEPS = 5000
Foresee = Callable[[Plan], Sequence[Result]]
"""What each step of a plan would give."""


@dataclass(frozen=True)
class _Scope:
    within: tuple[str, ...]
    known: dict[str, Known]
    when: Ref | None = None
    blanks: frozenset[str] = frozenset()
    """The parameters whose default is empty, so that an empty value is meant."""


@dataclass
class Unfolding:
    library: Library
    now: datetime
    foresee: Foresee
    _steps: list[Step] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._built_in = self.library.built_in()

    def of_plan(self, plan: Plan, is_saved: Callable[[Step], bool]) -> Plan:
        numbers: list[int] = []
        for step in plan.steps:
            args = {name: _renumbered(value, numbers) for name, value in step.args.items()}
            saved = self.library.load(step.skill) if is_saved(step) else None
            if saved and saved.tool:
                self._steps.append(replace(step, args=args, within=(step.skill,)))
            elif saved:
                names = {key(name): name for name in saved.params}
                self._enter(saved, {names[name]: str(value) for name, value in args.items()}, _Scope((), {}))
            else:
                self._steps.append(replace(step, args=args))
            numbers.append(len(self._steps))
        return Plan(tuple(self._steps))

    def of_call(self, name: str, given: Mapping[str, str]) -> Plan:
        if (saved := self.library.load(name)).tool:
            self._add(self._call(saved, given, _Scope((), {})))
        else:
            self._enter(saved, given, _Scope((), {}))
        return Plan(tuple(self._steps))

    def _enter(self, saved: Saved, given: Mapping[str, Known], caller: _Scope) -> None:
        known: dict[str, Known] = dict(values.dates(self.now))
        for name, parameter in saved.params.items():
            if name not in given and parameter.default is None:
                raise Question(f"{saved.name} needs a value for {name}.", name, "missing")
            value = given[name] if name in given else values.filled(parameter.default or "", known)
            known[name] = parameter.read(name, value, self.now) if isinstance(value, str) else value
        blanks = frozenset(name for name, each in saved.params.items() if each.default == "")
        self._block(saved.steps, _Scope((*caller.within, key(saved.name)), known, caller.when, blanks))

    def _block(self, items: Sequence[Item], scope: _Scope) -> None:
        for item in items:
            first = len(self._steps)
            rounds = [scope] if item.for_each is None else self._rounds(item.for_each, scope)
            for each in filter(None, (self._where(item.condition, one) for one in rounds)):
                if item.steps:
                    self._block(item.steps, replace(each, known=dict(each.known)))
                elif item.call in self._built_in:
                    self._add(self._step(item, each))
                else:
                    given = {name: _given(texts, each) for name, texts in item.args.items()}
                    if not (saved := self.library.load(item.call)).tool:
                        self._enter(saved, given, each)
                    elif step := self._call(saved, given, each):
                        fallback = self._step(item.fallback, each) if item.fallback else None
                        self._add(replace(step, expect=values.filled(item.expect, each.known), fallback=fallback))
            if item.id:  # A step that was left out has found nothing.
                scope.known[item.id] = Ref(len(self._steps)) if len(self._steps) > first else ()

    def _rounds(self, texts: Sequence[str], scope: _Scope) -> list[_Scope]:
        entries: list[str] = []
        for value in (values.whole(each, scope.known) for each in texts):
            if isinstance(value, Ref):
                result, *_ = *self.foresee(Plan(tuple(self._steps)))[value.step - 1 :], Result("empty", "")
                self._steps[value.step - 1] = replace(self._steps[value.step - 1], foreseen=result.mark)
                paths = result.inputs if value.part == "input" else result.files
                entries += (values.as_data(str(path)) for path in paths)
            else:
                entries += value if isinstance(value, tuple) else [str(value)]
        return [replace(scope, known=scope.known | {"item": each}) for each in entries]

    def _where(self, condition: Condition | None, scope: _Scope) -> _Scope | None:
        """None where the condition fails already; some can be told only as the plan runs."""
        if not condition:
            return scope
        first, *others = (values.whole(each, scope.known) for each in condition.operands)
        if condition.test == "shows":
            self._add(Step("shows", {"text": str(first)}, scope.when, within=scope.within))
            return replace(scope, when=Ref(len(self._steps)))
        if isinstance(first, Ref):
            if scope.when and self._steps[first.step - 1].when != scope.when:
                raise Failed("An `if` on an earlier step cannot stand inside another that is told as the skill runs.")
            return replace(scope, when=Ref(first.step))
        holds = str(first).casefold() == str(others[0]).casefold() if others else values.is_set(first)
        return scope if holds != condition.is_negated else None

    def _step(self, item: Item, scope: _Scope) -> Step | None:
        """None if it works on the result of a step that was left out."""
        params, args = {each.name: each for each in self._built_in[item.call].params}, dict[str, Value]()
        for name, texts in item.args.items():
            param, found = params[name], list[Scalar]()
            for value in (values.whole(each, scope.known) for each in texts):
                if value == () and (param.required or param.type == "earlier"):
                    return None
                entries = value if isinstance(value, tuple) and param.repeats else [value]
                for each in (", ".join(each) if isinstance(each, tuple) else each for each in entries):
                    found += [each] if isinstance(each, Ref) else [typed(param, str(each))] if each != "" else []
            # Left out, a filter or a row's name would widen the step to whatever else there is.
            is_meant = all(each[1] in scope.blanks for text in texts for each in values.PLACEHOLDER.finditer(text))
            narrows = param.group and (not is_meant or name in ("folder", "name", "near"))
            if not any(each != 0 or each is False for each in found) and (param.required or narrows):
                raise Question(f"Line {item.line} needs a value for {name}, and that is empty.", name, "missing")
            if found := [each for each in found if each is not False and each != 0]:
                args[name] = found[0] if len(found) == 1 else tuple(found)
        fallback = self._step(item.fallback, scope) if item.fallback else None
        return Step(item.call, args, scope.when, None, values.filled(item.expect, scope.known), fallback, scope.within)

    def _call(self, tool: Saved, given: Mapping[str, Known], scope: _Scope) -> Step | None:
        """The same for a server's tool, which types its own values. An empty one is not sent."""
        skill, args = self.library.skill(tool), dict[str, Value]()
        for param in (each for each in skill.params if given.get(each.name, "") != ""):
            value = given[param.name]
            if isinstance(value, Ref) and param.type != "text":
                raise Question(f"{param.name} of {tool.name} is no text, so it cannot take a step's result.")
            if isinstance(value, tuple) and param.repeats and (value or param.required):
                args[param.name] = value if len(value) > 1 else json.dumps(value, ensure_ascii=False)
            elif value != ():
                args[param.name] = value if isinstance(value, Ref) else values.filled("{it}", {"it": value})
            elif param.required:
                return None
        return Step(tool.name, args, scope.when, within=(*scope.within, tool.name))

    def _add(self, step: Step | None) -> None:
        self._steps += [step] if step else []
        if len(self._steps) > MOST_STEPS:
            raise Failed(f"That comes to more than {MOST_STEPS:,} steps, which is my limit.", "too large")


def _given(texts: Sequence[str], scope: _Scope) -> Known:
    return (
        values.whole(texts[0], scope.known)
        if len(texts) == 1
        else tuple(values.filled(each, scope.known) for each in texts)
    )


def _renumbered(value: Value, numbers: Sequence[int]) -> Value:
    def one(each: Scalar) -> Scalar:
        return replace(each, step=numbers[each.step - 1]) if isinstance(each, Ref) else each

    return tuple(map(one, value)) if isinstance(value, tuple) else one(value)
