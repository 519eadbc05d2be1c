"""The text in which the model writes a plan: `move(folder="A", to=$1); trash(name=?)`."""

import json
import re

from desktop_agent.core.plan import MISSING, Missing, Plan, Ref, Scalar, Step, Value

VERDICTS = {
    "answer": "Small talk, or a general or how-to question: reply in words",
    "cannot": "No skill does it",
    "unclear": "Too vague to act on",
}
"""Plans of one word, for a request that needs no skill."""

_VALUE = r'"(?:[^"\\]|\\.)*"|\$\d+(?:\.input)?|\?|true|\d+'
_ARGUMENT = re.compile(rf"(\w+)=({_VALUE})")
_CALL = re.compile(rf"\s*(\w+)\(((?:\w+=(?:{_VALUE})(?:, ?)?)*)\)\s*(?:;|$)")


def parse(text: str) -> Plan:
    """Raises ValueError unless the whole text is a plan."""
    steps, position = list[Step](), 0
    while position < len(text) or not steps:
        if not (call := _CALL.match(text, position)):
            raise ValueError(f"not a skill call: {text[position:][:60]}")
        values: dict[str, list[Scalar]] = {}
        for name, value in _ARGUMENT.findall(call[2]):
            values.setdefault(name, []).append(_value(value))
        args: dict[str, Value] = {name: each[0] if len(each) == 1 else tuple(each) for name, each in values.items()}
        steps.append(Step(call[1], args))
        position = call.end()
    return Plan(tuple(steps))


def write(plan: Plan) -> str:
    return "; ".join(map(write_step, plan.steps))


def write_step(step: Step) -> str:
    return f"{step.skill}({', '.join(f'{name}={write_value(value)}' for name, value in step.values())})"


def write_value(value: Scalar) -> str:
    if isinstance(value, Ref):
        return f"${value.step}{'.input' if value.part == 'input' else ''}"
    return "?" if isinstance(value, Missing) else json.dumps(value, ensure_ascii=False)


def _value(text: str) -> Scalar:
    if text.startswith("$"):
        number, _, part = text[1:].partition(".")
        return Ref(int(number), "input" if part else "output")
    value: Scalar = MISSING if text == "?" else json.loads(text)
    return value
