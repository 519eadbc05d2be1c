"""What the agent has to work with, and how much of it each request is handed, under which rules."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from desktop_agent.agent.conversation import opening
from desktop_agent.agent.filling import Filling
from desktop_agent.agent.memory import MOST_RECALLED, Recollection
from desktop_agent.agent.router import Router
from desktop_agent.agent.stage import World
from desktop_agent.automation import orders
from desktop_agent.automation.firing import Firing
from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.files import Places
from desktop_agent.core.homes import bundled
from desktop_agent.core.model import Model
from desktop_agent.core.screen import Desktop, Hotkeys
from desktop_agent.core.skill import Outlook, Skill
from desktop_agent.core.tools import Toolbox
from desktop_agent.documents.search.finder import Finder
from desktop_agent.llm.embedding import Embedder
from desktop_agent.safety.clients import ClientPolicy, Visit
from desktop_agent.safety.policy import Policy
from desktop_agent.safety.protected import Protected
from desktop_agent.safety.vault import Vault
from desktop_agent.skills import with_blocks
from desktop_agent.skills.saved.library import Broken, Library, key
from desktop_agent.store import signals
from desktop_agent.store.attachments import Attachments, Retention
from desktop_agent.store.chats import Chats
from desktop_agent.store.database import connect
from desktop_agent.store.facts import Facts
from desktop_agent.store.grants import Grants
from desktop_agent.store.jobs import Jobs
from desktop_agent.store.runs import Runs
from desktop_agent.store.secrets import Secrets
from desktop_agent.store.vectors import Vectors


@dataclass
class Equipment:
    data: Path
    """The folder of the database."""
    model: Model
    desktop: Desktop
    skills: Mapping[str, Skill]
    places: Callable[[Path], Places]
    """The user's folders, given the current one."""
    encodings: Sequence[str]
    own: Sequence[Path] = ()
    """Further folders of the product's own, which no plan may touch."""
    retention: Retention = field(default_factory=Retention)
    clock: Callable[[], datetime] = datetime.now
    embedder: Embedder | None = None
    """Without one, saved skills are found by their words alone."""
    hotkeys: Hotkeys = field(default_factory=Hotkeys)
    display: Mapping[str, str] = field(default_factory=dict)
    """The variables that name the user's desktop, which a new job keeps."""
    is_private: bool = False
    """Whether `desktop` is one of its own, as that of a new job will then be."""
    finder: Finder | None = None
    """Without one, questions about documents cannot be answered."""
    toolbox: Toolbox | None = None

    def __post_init__(self) -> None:
        self._database = connect(self.data)
        self.runs = Runs(self._database)
        self.chats = Chats(self._database)
        self.grants = Grants(self._database)
        self.secrets = Secrets(self._database)
        self.library = Library(self.data / "skills", bundled("skills"), self.toolbox)
        self.jobs = Jobs(self._database)
        self.questions = signals.Questions(self._database)
        self.firing = Firing(self.jobs, self.runs, self.library)
        self._router = Router(self.library, Vectors(self._database), self.embedder)
        self.memory = Recollection(Facts(self._database), self.embedder)
        self.attachments = Attachments(self.data, self.retention)

    def close(self) -> None:
        self._database.close()

    def understood(self, request: events.Request) -> events.Started:
        return self._completed(opening(request, None, self.clock())[0])

    def policy(self, folder: Path) -> Policy:
        places = self.places(folder)
        return Policy(places, Protected(places, [self.data, *self.own]), self.grants.all())

    def world(self, start: events.Started, listen: Callable[[events.Event], None] = lambda _: None) -> World:
        policy = self.policy(start.request.folder)
        hidden = with_blocks().keys() - self.library.built_in().keys()
        skills = {name: skill for name, skill in {**with_blocks(), **self.skills}.items() if name not in hidden}
        skills |= self.library.tool_skills()
        alike = {}
        for name, likeness in self._saved_for(start).items():
            with suppress(Broken, BadUsage):
                family = list(self.library.family(self.library.load(name)))
                skills |= {each.name: each for each in map(self.library.skill, family)}
                alike[key(name)] = likeness
        words, window, outlook = start.conversation, start.request.window, Outlook()
        if occasion := start.request.occasion:
            policy, outlook = replace(policy, job=occasion.job.grants), self.firing.outlook(occasion)
        if client := start.request.client:  # Its words are not the user's, so they call for nothing grave.
            policy, words = ClientPolicy.under(policy, self.grants.of_client(client), Visit(client)), ""
        return World(
            skills,
            policy,
            self.desktop,
            self.encodings,
            start.now,
            Vault(self.secrets, is_shut=bool(client)),
            self.library,
            words,
            window,
            alike,
            outlook,
            model=Filling(self.model, listen),
            tell=lambda text: listen(events.Progress(text)),
            memory=self.memory,
            finder=self.finder,
            facts=start.facts,
        )

    def _completed(self, start: events.Started) -> events.Started:
        """With the job that its words order, if any, and the facts that bear on them."""
        start = orders.heard(start, self.jobs, self.display, self.is_private)
        if order := start.request.order:
            orders.require_free(order, self.jobs, self.hotkeys)
        facts = [] if start.request.call else self.memory.about(start.words)
        return replace(start, facts=tuple(each.text for each in facts[:MOST_RECALLED]))

    def _saved_for(self, start: events.Started) -> Mapping[str, float]:
        """The saved skills that the request calls, or may mean."""
        if call := start.request.call:
            return {call.skill: 1}
        kept = occasion.job.plan if (occasion := start.request.occasion) else orders.kept_plan(start, self.jobs)
        if known := kept or self.runs.remembered(start):
            return {step.skill: 0 for step in known.steps if step.skill not in self.library.built_in()}
        return self._router.candidates(start.words)
