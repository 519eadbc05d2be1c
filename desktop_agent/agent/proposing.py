"""Asks the model for plans. What comes back is valid for the skills, and has yet to be held against the request."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from desktop_agent.agent import audit, prompting, router, syntax
from desktop_agent.agent.grammar import MORE, grammar
from desktop_agent.agent.stage import World
from desktop_agent.agent.validation import validate, verdict
from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Model, Prompt, Reading, Training
from desktop_agent.core.plan import MAX_STEPS, Plan, Step
from desktop_agent.core.skill import Skill
from desktop_agent.skills import built_in

RIVALS = 3
PROMPTED_RIVALS = 1
"""A model that was not trained for this hesitates at every turn, and each rival takes as long as the plan."""
PROMPTED_DOUBT = 0.3
MODEL_SECONDS = 600
_USUAL_STEPS = 3
OPERATE = "operate"


@dataclass(frozen=True)
class Proposal:
    plan: Plan
    probability: float


@dataclass(frozen=True)
class Proposer:
    """Each list has the likeliest first. `done` are steps that have run, from which every plan goes on."""

    model: Model
    world: World
    emit: Callable[[events.Event], None]
    deadline: Deadline
    offers_operate: bool

    @property
    def training(self) -> Training | None:
        return self.model.training("planner")

    @property
    def has_learned_operate(self) -> bool:
        return (training := self.training) is not None and OPERATE in training.skills

    @property
    def doubt(self) -> float:
        """How likely a rival must be, as a share of the best reading, to cast doubt on that."""
        return training.doubt if (training := self.training) else PROMPTED_DOUBT

    def readings(self, request: str, done: Sequence[Step]) -> list[Proposal]:
        """The best one, and only those rivals that cast doubt on it."""
        prompt, skills = self._prompt(request, done, self._skills())
        rivals = RIVALS if self.training else PROMPTED_RIVALS
        return self._ask(replace(prompt, least=self.doubt), skills, request, done, rivals)

    def rivals(self, request: str, done: Sequence[Step], best: Plan) -> list[Proposal]:
        """However faint they are."""
        prompt, skills = self._prompt(request, done, self._skills())
        return self._ask(replace(prompt, start=syntax.write(best)), skills, request, done, RIVALS)[1:]

    def another_try(self, request: str, done: Sequence[Step], feedback: str, may_think: bool = False) -> list[Proposal]:
        prompt, skills = self._prompt(request, done, self._skills(), feedback)
        prompt = replace(prompt, may_think=may_think and not self.training)
        return self._ask(prompt, skills, request, done, RIVALS if self.training else 0)

    def call(self, request: str, name: str) -> Plan:
        """One call of that skill, with its parameters filled from the request."""
        only = {name: self.world.skills[name]}
        return self._ask(self._prompt(request, (), only)[0], only, request, (), 0, one_call=True)[0].plan

    def _skills(self) -> dict[str, Skill]:
        offers = self.offers_operate or self.has_learned_operate
        return {
            name: each for name, each in self.world.skills.items() if each.is_planned and (name != OPERATE or offers)
        }

    def _prompt(
        self, request: str, done: Sequence[Step], skills: Mapping[str, Skill], feedback: str = ""
    ) -> tuple[Prompt, dict[str, Skill]]:
        """Also gives the skills that a plan may then call."""
        prompt, offered = prompting.planner_prompt(request, skills, _fixed(), self.training, feedback, self.world.facts)
        offered |= {step.skill: self.world.skills[step.skill] for step in done}
        return replace(prompt, start=syntax.write(Plan(tuple(done)))), offered

    def _ask(
        self,
        prompt: Prompt,
        skills: Mapping[str, Skill],
        request: str,
        done: Sequence[Step],
        rivals: int,
        one_call: bool = False,
    ) -> list[Proposal]:
        started = time.monotonic()
        earlier = [value for step in done for _, value in step.values() if isinstance(value, str)]
        known = [*self.world.facts, *(each for each in dict.fromkeys(earlier) if each not in request)]
        for depth in (_USUAL_STEPS, MAX_STEPS):
            rules = grammar(skills, request, done, one_call, known, depth)
            readings = self.model.readings(prompt, rules, self.deadline.within(MODEL_SECONDS), rivals)
            if not any(each.text.endswith(MORE) for each in readings):
                break
            prompt = replace(prompt, start=readings[0].text)
        self.emit(audit.consulted(self.model, prompt, started, readings))
        proposals: dict[str, Proposal] = {}
        for reading in readings:
            try:
                plan = _parsed(reading, skills, done)
            except ValueError as error:
                if not proposals:
                    advice = f"Try a shorter request, of at most {MAX_STEPS} steps."
                    raise Failed(f"The model gave no usable plan: {error}. {advice}") from None
            else:
                plan = router.settled(plan if done else _read_together(plan), request, self.world.skills)
                proposals.setdefault(syntax.write(plan), Proposal(plan, reading.probability))
        return list(proposals.values())


def bare_prompt(model: Model) -> Prompt:
    """With no request yet: all of the planner's prompt that can be read in advance."""
    return prompting.planner_prompt("", {}, _fixed(), model.training("planner"), "")[0]


def _fixed() -> dict[str, Skill]:
    return {name: skill for name, skill in built_in().items() if name != OPERATE}


def _parsed(reading: Reading, skills: Mapping[str, Skill], done: Sequence[Step]) -> Plan:
    """Raises ValueError for output that was cut short, or is no valid plan."""
    if not reading.finished:
        raise ValueError("it was cut short")
    validate(plan := syntax.parse(reading.text), skills)
    if not verdict(plan) and plan.steps[: len(done)] != tuple(done):
        raise ValueError("it rewrote steps that have run")
    return plan


def _read_together(plan: Plan) -> Plan:
    """Files that are only read by name make one step, so that a bad one does not keep the others from being read."""
    first, *others = plan.steps
    if others and all(step.skill == "read" and step.args.keys() == {"name"} for step in plan.steps):
        return Plan((replace(first, args={"name": tuple(name for step in plan.steps for _, name in step.values())}),))
    return plan
