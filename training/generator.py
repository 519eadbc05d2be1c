"""Draws a true plan and its wording together, from the rules in phrases.toml, which explains their notation."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from desktop_agent.core.numerals import with_digits
from desktop_agent.core.plan import MISSING, Plan, Ref, Scalar, Step
from training.examples import Example, invented
from training.swapping import POOLS, stem

_RULES = tomllib.loads((Path(__file__).parent / "phrases.toml").read_text("utf-8"))
_COUNTS = ("newest", "oldest", "largest", "smallest", "but_newest")


def generated(random: Random) -> Example:
    wording = _Wording(random, "zh" if random.random() < 0.22 else "en")
    if random.random() < 0.1:
        return wording.unfamiliar()
    text = wording.step("step")
    for _ in range(random.choice([0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 3, 4])):
        following = f"after_{wording.steps[-1].skill}"
        rule = following if following in wording.rules and random.random() < 0.6 else "later"
        text += wording.expanded("{then}") + wording.step(rule)
    return Example(wording.framed(text), Plan(tuple(wording.steps))).in_order()


@dataclass
class _Wording:
    random: Random
    language: str
    steps: list[Step] = field(default_factory=list)

    @property
    def rules(self) -> dict[str, list[str]]:
        return {**POOLS, **_RULES["both"], **_RULES[self.language]}

    def framed(self, text: str) -> str:
        text = " ".join(self.expanded("{frame}").replace("…", text).split()).replace(" ,", ",")
        return text[0].upper() + text[1:] if self.random.random() < 0.4 else text

    def expanded(self, text: str) -> str:
        def choice(found: re.Match[str]) -> str:
            if found[2] is not None:
                return self.random.choice(found[2].split("|"))
            if found[1] == "stem":
                return stem(self.random, self.language == "zh" and self.random.random() < 0.6)
            if span := re.fullmatch(r"(\d+)-(\d+)", found[1]):
                return str(self.random.randint(int(span[1]), int(span[2])))
            return self.random.choice(self.rules[found[1]])

        changes = 1
        while changes:
            text, changes = re.subn(r"\{([\w-]+)\}|<([^<>]*)>", choice, text)
        return text

    def step(self, rule: str) -> str:
        """Adds a step to the plan, and gives its words."""
        args: dict[str, list[Scalar]] = {}

        def tag(found: re.Match[str]) -> str:
            name, mark, value = found.groups()
            if mark == "/":
                args[name][-1] = f"{value}/{args[name][-1]}"
            elif mark == ":" and value == "nest":
                args[name][-2:] = ["/".join(map(str, args[name][-2:]))]
            else:
                args.setdefault(name, []).append(self._value(name, value, copied=mark == "="))
            return "" if mark == ":" else value

        text = re.sub(r"\[(\w+)([=:/])([^]]*)\]", tag, self.expanded(f"{{{rule}}}"))
        args = {name: list(dict.fromkeys(values)) for name, values in args.items()}
        skill = str(args.pop("do")[0])
        self.steps.append(
            Step(skill, {name: each[0] if len(each) == 1 else tuple(each) for name, each in args.items()})
        )
        return text

    def unfamiliar(self) -> Example:
        """A verb that no built-in skill covers: a call when a skill for it is described, and a refusal otherwise."""
        verb, signature = self.random.choice(self.rules["unfamiliar_verbs"]).split(" @ ")
        request = self.framed(self.step("unfamiliar").replace("…", verb))
        if self.random.random() < 0.55:
            return Example(request, Plan((Step("cannot"),)))
        skill = invented(signature)
        return Example(request, Plan((Step(skill.name, self.steps[0].args),)), (skill,)).in_order()

    def _value(self, name: str, text: str, copied: bool) -> Scalar:
        if name in _COUNTS:
            return int(with_digits(text))
        if copied:
            return text
        if text == "same":
            return next(value for key, value in reversed(list(self.steps[-1].values())) if key == name)
        last = len(self.steps)
        special: dict[str, Scalar] = {"?": MISSING, "true": True, "$": Ref(last), "$in": Ref(last, "input")}
        return special.get(text, text)
