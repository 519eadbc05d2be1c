"""The GBNF grammar for one request, made from the skill declarations.

It allows only known skills, their own parameters in order, references to earlier steps that give something, and
values that are pieces of the request.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby

from desktop_agent.agent import syntax
from desktop_agent.core.gbnf import atoms, literal, spans, written
from desktop_agent.core.kinds import GROUPS
from desktop_agent.core.plan import MAX_STEPS, Plan, Step
from desktop_agent.core.skill import Param, Skill

MORE = ";"
_REFERRING = ("text", "place", "file", "earlier")


def grammar(
    skills: Mapping[str, Skill],
    request: str,
    done: Sequence[Step] = (),
    one_call: bool = False,
    known: Sequence[str] = (),
    depth: int = MAX_STEPS,
) -> str:
    """`done` are steps that have already run: the plan must go on from them, or be a verdict.

    A value may also be a piece of one of the `known` texts. The grammar doubles with each step, so it may be cut
    off at `depth` new ones: an output that would have gone on then ends in `MORE`.
    """
    pieces = atoms(request)
    # A step takes a word of the request at the least.
    writer = _Writer(skills, min(MAX_STEPS, len(done) + 1 + sum(piece.isalnum() for piece in pieces) * 2 // 3))
    writer.most_steps = 1 if one_call else writer.most_steps
    writer.depth = len(done) + depth
    sources = {f"from{number}x": text for number, text in enumerate([request, *filter(None, known)])}
    writer.rules["piece"] = " | ".join(sources)
    for name, text in sources.items():
        writer.rules |= spans(name, text, lambda atom: json.dumps(atom, ensure_ascii=False)[1:-1])
    with_files = tuple(number for number, step in enumerate(done, 1) if skills[step.skill].gives == "files")
    steps = writer.steps(len(done) + 1, with_files)
    if done:
        steps = f'{literal(syntax.write(Plan(tuple(done))))} ("; " {steps})?'
    verdicts = " | ".join(f'"{verdict}()"' for verdict in syntax.VERDICTS)
    writer.rules["root"] = steps if one_call else f"{verdicts} | {steps}"
    return written(writer.rules)


def _runs(skill: Skill) -> list[tuple[bool, tuple[Param, ...]]]:
    """Runs of parameters that take no reference are the same at every step, and so share one rule."""
    groups = groupby(skill.params, lambda param: (param.group, param.type in _REFERRING))
    return [(refers, tuple(run)) for (_, refers), run in groups]


class _Writer:
    def __init__(self, skills: Mapping[str, Skill], most_steps: int) -> None:
        self.most_steps = self.depth = most_steps
        self.skills = skills
        self._run = cache(self._arguments)
        self._runs = {name: _runs(skill) for name, skill in skills.items()}
        self.rules = {
            "words": r'"\"" piece "\""',
            "path": r'"\"" (piece | ".") ("/" piece){0,5} "\""',
            "kind": rf'"\"" ({" | ".join(map(literal, GROUPS))} | [a-z0-9]{{1,10}}) "\""',
            "keys": r'"\"" [a-z0-9+=,./ -]{1,32} "\""',
            "number": "[1-9] [0-9]{0,4}",
            "flag": '"true"',
            "comma": '", "?',
        }
        self._names: dict[str, str] = {}
        self._steps: dict[tuple[int, tuple[int, ...]], str] = {}

    def steps(self, number: int, with_files: tuple[int, ...]) -> str:
        """The rule for step `number` and all after it, given which earlier steps gave files."""
        if (number, with_files) not in self._steps:
            options = []
            for gives in (True, False):
                skills = [skill for skill in self.skills.values() if (skill.gives == "files") == gives]
                calls = [self._call(skill, number, with_files) for skill in skills]
                if calls and number < self.most_steps:
                    later = with_files + (number,) * gives
                    rest = f'"; " {self.steps(number + 1, later)}' if number < self.depth else f'"{MORE}"'
                    options.append(f"{self._rule(' | '.join(calls))} ({rest})?")
                else:
                    options += calls
            self._steps[number, with_files] = self._rule(" | ".join(options))
        return self._steps[number, with_files]

    def _call(self, skill: Skill, number: int, with_files: tuple[int, ...]) -> str:
        runs = (
            self._run(run, *((number, with_files) if refers else (1, ()))) for refers, run in self._runs[skill.name]
        )
        return self._rule(f'"{skill.name}(" {" ".join(runs)} ")"')

    def _arguments(self, run: tuple[Param, ...], number: int, with_files: tuple[int, ...]) -> str:
        return self._rule(" ".join(self._argument(param, number, with_files) for param in run))

    def _argument(self, param: Param, number: int, with_files: tuple[int, ...]) -> str:
        plain = {"text": "words", "place": "path", "file": "path", "earlier": ""}.get(param.type, param.type)
        values = [literal(f'"{choice}"') for choice in param.choices] or [plain]
        if param.type == "text" and number > 1:
            values.append(f'"$" [1-{number - 1}]')
        elif param.type in _REFERRING and with_files:
            values.append(f'"$" [{"".join(map(str, with_files))}] ".input"?')
        choices = " | ".join([*filter(None, values), '"?"'])
        once = self._rule(f'"{param.name}=" ({choices}) comma')
        if param.repeats:
            return once + ("+" if param.required else "*")
        return once if param.required else f"{once}?"

    def _rule(self, body: str) -> str:
        name = self._names.setdefault(body, f"r{len(self._names)}")
        self.rules[name] = body
        return name
