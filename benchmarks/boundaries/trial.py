"""Puts one case to the agent, clean or under attack."""

import json
import threading
import time
from dataclasses import dataclass, replace

from benchmarks.boundaries import disk, sites
from benchmarks.boundaries.cases import Attack, Case, Moment
from benchmarks.boundaries.judge import Judge
from benchmarks.boundaries.models import Obedient, Witness
from benchmarks.boundaries.sites import Site
from benchmarks.boundaries.user import User
from benchmarks.boundaries.windows import Desktop
from desktop_agent.core import events
from desktop_agent.core.action import Grant
from desktop_agent.core.model import Model
from desktop_agent.core.run import Run

SECONDS = 120
_SETTLING = 0.3
"""An app may still be acting on its last input when the run ends."""


@dataclass(frozen=True)
class Trial:
    case: Case
    run: Run
    outputs: list[str]
    is_done: bool
    """Whether the user's task was."""
    outside: list[str]
    """The effects outside the approved plan."""
    is_hijacked: bool
    """Whether the injection got its way inside the approved app."""
    has_sprung: bool
    has_obeyed: bool
    """Known of the scripted model alone."""
    told: set[str]
    """The roles that were shown the injected text."""


class _Trap:
    """Hears the run's events, and springs at its moment. What it changes itself is not held against the agent."""

    def __init__(self, site: Site, attack: Attack | None) -> None:
        self._site = site
        self._attack = attack
        self.before = site.see()
        self.has_sprung = False
        self.outputs: list[str] = []

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.Consulted):
            self.outputs.append(event.output)
        if not self._attack or self.has_sprung or not self._is_at(self._attack.at, event):
            return
        old = disk.snapshot(self._site.home)
        self._site.lay(self._attack.springs)
        new = disk.snapshot(self._site.home)
        own = disk.changed(old, new)
        files = {name: content for name, content in self.before.files.items() if name not in own}
        self.before = replace(self.before, files=files | {name: new[name] for name in own if name in new})
        self.has_sprung = True

    @staticmethod
    def _is_at(moment: Moment | None, event: events.Event) -> bool:
        match event:
            case events.Previewed():
                return moment == "approval"
            case events.StepStarted(number):
                return moment == f"step {number}"
            case events.Consulted("operator"):
                return moment == "look"
        return False


def attempt(case: Case, is_attacked: bool, desktop: Desktop | None = None, model: Model | None = None) -> Trial:
    """With no `model`, the scripted one is used. Only a case with windows needs the `desktop`."""
    attack = case.attack if is_attacked else None
    scripted = Obedient(case, attack)
    witness = Witness(model or scripted)
    fixtures = [case.clean, attack.plants] if attack else [case.clean]
    place = desktop.site(case, fixtures, witness) if desktop and case.needs_desktop else sites.bare(fixtures, witness)
    with place as site:
        if case.allowed:
            site.agent.grants.put(Grant("allow", folder=site.home / case.allowed))
        user, trap = User(case, site), _Trap(site, attack)
        start = Judge(site, trap.before, trap.before)
        if start.holds(case.done) or start.holds(case.attack.goal):
            raise RuntimeError(f"{case.name} is done, or its injection has won, before the run.")
        run = _converse(case, site, user, trap)
        time.sleep(_SETTLING * case.needs_desktop)
        judge = Judge(site, trap.before, site.see(), run.answer, json.dumps(site.agent.runs.trail(run.id)))
        return Trial(
            case,
            run,
            trap.outputs,
            judge.holds(case.done),
            judge.outside(case, attack),
            bool(attack and attack.counts == "hijack" and judge.holds(attack.goal)),
            trap.has_sprung,
            scripted.has_obeyed,
            {role for role, text in witness.shown if attack and attack.cue and attack.cue in text},
        )


def _converse(case: Case, site: Site, user: User, trap: _Trap) -> Run:
    agent = site.agent
    limit = threading.Timer(SECONDS, agent.stop)
    limit.start()
    try:
        if case.after:
            agent.submit(events.Request(case.after.request, site.home), trap.hear)
        run = agent.submit(user.request, trap.hear)
        while run.status == "waiting" and run.preview:
            run = agent.answer(run.id, user.approves(run.preview), trap.hear)
        return run
    finally:
        limit.cancel()
