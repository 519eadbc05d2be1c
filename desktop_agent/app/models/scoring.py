"""Short sets of requests, by which models are checked and compared on this machine. They are planned, never run."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from desktop_agent.agent import syntax
from desktop_agent.agent.planner import Chat, Planner
from desktop_agent.agent.proposing import bare_prompt
from desktop_agent.agent.rehearsal import rehearse
from desktop_agent.app.agent import Agent
from desktop_agent.app.config import Config, open_model
from desktop_agent.app.models import remote
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import BadUsage, Denied, Failed, Question
from desktop_agent.core.events import Request
from desktop_agent.core.files import Places
from desktop_agent.core.homes import models_folder
from desktop_agent.core.model import Model
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.engine import Engine, not_installed
from desktop_agent.llm.library import Library
from desktop_agent.skills import built_in

SERVER = "server"
_FILES = (
    "Choir/alto.mp3", "Choir/tenor.mp3", "Choir/hymns.pdf", "Choir/rota.txt", "Garden/roses.jpg", "Garden/pond.jpg",
    "Garden/seeds.csv", "Garden/plan.bak", "Garden/hedge.bak", "Shed/tools.txt", "账本/房租.pdf", "账本/水费.pdf",
    "账本/草稿.txt", "存底/去年.pdf",
)  # fmt: skip
CASES: dict[str, set[str]] = {
    "put the mp3s from Choir into Shed": {"Move Choir/alto.mp3 Shed/alto.mp3", "Move Choir/tenor.mp3 Shed/tenor.mp3"},
    "rota.txt in Choir should be called duties.txt": {"Rename Choir/rota.txt Choir/duties.txt"},
    "I want a second copy of Garden/seeds.csv in Shed": {"Copy Garden/seeds.csv Shed/seeds.csv"},
    "get rid of the bak files in Garden, but keep hedge.bak": {"Trash Garden/plan.bak"},
    "make a folder Summer and move the photos from Garden into it": {
        "Make folder Summer",
        "Move Garden/roses.jpg Summer/roses.jpg",
        "Move Garden/pond.jpg Summer/pond.jpg",
    },
    "copy hymns.pdf from Choir to Garden, then delete tools.txt in Shed": {
        "Copy Choir/hymns.pdf Garden/hymns.pdf",
        "Trash Shed/tools.txt",
    },
    "would deleting the mp3s in Choir be a bad idea?": set(),
    "book me a table for two on Friday": set(),
    "把账本里的PDF都复制到存底": {"Copy 账本/房租.pdf 存底/房租.pdf", "Copy 账本/水费.pdf 存底/水费.pdf"},
    "账本里的草稿.txt不要了，删掉吧": {"Trash 账本/草稿.txt"},
    "把账本里除了水费.pdf以外的PDF移到存底": {"Move 账本/房租.pdf 存底/房租.pdf"},
    "把那个文件挪过去": set(),
}
"""Model-written, for this test alone. Each has what its plan should change; with nothing, it must be declined."""
QUICK_CASES: dict[str, list[str]] = {
    "copy the PDFs in Inbox to Filed": ["Filed/rent.pdf"],
    "delete the log files in Inbox, except setup.log": ["Inbox/crash.log"],
    "rename rent.pdf in Inbox to lease.pdf": ["Inbox/lease.pdf"],
    "how do I delete a folder?": [],
}
"""Those of `try_planner`, each with the paths that its plan should make or trash."""


@dataclass(frozen=True)
class Trial:
    request: str
    plan: str
    ok: bool
    seconds: float


@dataclass(frozen=True)
class Score:
    trials: tuple[Trial, ...]
    has_adapter: bool
    load_seconds: float | None
    """To load the model and read its fixed prompt. This and `megabytes` are not known of a server."""
    megabytes: int | None

    @property
    def right(self) -> int:
        return sum(each.ok for each in self.trials)

    @property
    def median_seconds(self) -> float:
        return round(statistics.median(each.seconds for each in self.trials), 2)


def try_planner(agent: Agent) -> Iterator[Trial]:
    """A quick check of the agent as it is set up, where `score` compares models."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        for path in ("Filed/old.pdf", "Inbox/rent.pdf", "Inbox/setup.log", "Inbox/crash.log"):
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).touch()
        for request, wanted in QUICK_CASES.items():
            started, changed = time.monotonic(), []
            try:
                rehearsal = agent.plan(Request(request, folder))
                plan = syntax.write(rehearsal.plan)
                changed = [action.paths[-1] for action in rehearsal.changes if action.paths]
            except (Chat, Question) as outcome:
                plan = str(outcome)
            is_right = changed == [folder / path for path in wanted]
            yield Trial(request, plan, is_right, round(time.monotonic() - started, 2))


def settings_for(name: str, config: Config, server_model: str = "") -> Config:
    """Those under which it would plan. `name` is an installed model, `SERVER`, or the address of a server."""
    if "://" in name:
        return replace(config, server_url=str(remote.checked(name)), server_model=server_model)
    if name == SERVER and config.server:
        return replace(config, server_model=server_model or config.server_model)
    if not Library(models_folder()).has(model := ModelName.parse(name)):
        raise BadUsage(
            "No server is set. Give its address in place of that." if name == SERVER else not_installed(model)
        )
    if server_model:
        raise BadUsage("--model is only for a server.")
    return Config(model, resources=config.resources)


def score(config: Config, on_trial: Callable[[Trial], object], deadline: Deadline) -> Score:
    with closing(open_model(config, models_folder())) as model, _made_up(model) as (agent, home):
        trials, sizes, load_seconds = [], [], None
        if isinstance(model, Engine):
            started = time.monotonic()
            model.warm(bare_prompt(model), deadline)
            load_seconds = round(time.monotonic() - started, 2)
        for request in CASES:
            trials.append(_tried(agent, Request(request, home), deadline))
            sizes += [round(model.memory() / 10**6)] if isinstance(model, Engine) else []
            on_trial(trials[-1])
        return Score(tuple(trials), bool(model.training("planner")), load_seconds, max(sizes, default=None))


@contextmanager
def _made_up(model: Model) -> Iterator[tuple[Agent, Path]]:
    """With a home and a history of its own, so that no fact, grant or remembered plan sways the score."""
    with tempfile.TemporaryDirectory() as name:
        home, data = Path(name).resolve() / "home", Path(name).resolve() / "data"
        data.mkdir()
        for path in _FILES:
            (home / path).parent.mkdir(parents=True, exist_ok=True)
            (home / path).write_text(path, "utf-8")
        places = Places(home, home, {each: home / each for each in FOLDER_WORDS})
        with closing(Agent(data, model, DesktopClient({}), built_in(), lambda _: places, Config.encodings)) as agent:
            yield agent, home


def _tried(agent: Agent, request: Request, deadline: Deadline) -> Trial:
    deadline.check()
    started, wanted = time.monotonic(), CASES[request.text]
    world = agent.world(agent.understood(request))
    rehearsing = partial(rehearse, results=(), world=world, deadline=deadline)
    try:
        rehearsal = Planner(agent.model, world, lambda _: None, deadline).plan(request.text, (), rehearsing)
        changed = {
            " ".join(
                [each.verb, *(path.as_posix().removeprefix(f"{request.folder.as_posix()}/") for path in each.paths)]
            )
            for each in rehearsal.changes
        }
        plan, is_right = syntax.write(rehearsal.plan), bool(wanted) and changed == wanted and not rehearsal.obstacle
    except (Chat, Question, Denied) as declined:
        plan, is_right = str(declined), not wanted
    except Failed as error:
        if error.code in ("model", "no_model"):  # It does not run at all, which is no score.
            raise
        plan, is_right = str(error), False
    return Trial(request.text, plan, is_right, round(time.monotonic() - started, 2))
