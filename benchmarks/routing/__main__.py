"""Plans each request with the real models, with and without 200 further skills: `python -m benchmarks.routing SET`."""

import argparse
import json
import statistics
import time
from collections import Counter
from contextlib import closing
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from desktop_agent.agent.planner import Chat, Unsure
from desktop_agent.app.agent import Agent
from desktop_agent.app.config import Config, open_model
from desktop_agent.core import events
from desktop_agent.core.errors import Question
from desktop_agent.core.files import Places
from desktop_agent.core.homes import models_folder
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.core.plan import Plan
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.llm.embedding import Embedder
from desktop_agent.skills import built_in
from desktop_agent.skills.saved.library import key

_VERBS = ["approve", "archive", "audit", "cancel", "export", "print", "renew", "review", "ship", "update"]
_THINGS = (
    "contract licence parcel permit policy quote refund shift ticket visa lease warranty voucher pallet roster "
    "prescription subscription tender payslip survey"
)


def _add(agent: Agent, name: str, given: dict[str, Any]) -> None:
    params = {key: {} if default is None else {"default": default} for key, default in given.get("params", {}).items()}
    agent.library.add(name, json.dumps({"version": 1, **given, "params": params, "steps": [{"wait": "1s"}]}).encode())


def _outcome(agent: Agent, home: Path, request: str, name: str = "", values: Any = None) -> tuple[str, Plan | None]:
    def is_right(plan: Plan) -> bool:
        if not name or [step.skill for step in plan.steps] != [key(name)]:
            return False
        defaults = {key: each.default for key, each in agent.library.load(name).params.items()}
        given, wanted = (
            {key: str(each).lower() for key, each in (defaults | one).items()}
            for one in (dict(plan.steps[0].args), values)
        )
        return given == wanted

    try:
        rehearsal = agent.plan(events.Request(request, home))
    except (Chat, Question) as doubt:
        readings = doubt.readings if isinstance(doubt, Unsure) else ()
        return "right" if not name else "offered" if any(map(is_right, readings)) else "missed", next(
            iter(readings), None
        )
    if not rehearsal.asked:
        return "missed" if name else "right", rehearsal.plan
    return "right" if is_right(rehearsal.asked) else "wrong", rehearsal.asked


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.routing", description=__doc__)
    parser.add_argument("set", choices=["tuning", "reported"])
    parser.add_argument("--failures", action="store_true", help="list them, which spends a reported set")
    options = parser.parse_args()
    cases = yaml.safe_load(Path(__file__).with_name(f"{options.set}.yaml").read_text("utf-8"))
    with TemporaryDirectory() as folder, closing(open_model(Config(), models_folder())) as model:
        home, data = Path(folder).resolve() / "home", Path(folder) / "data"
        for each in (data, *(home / name for name in (*FOLDER_WORDS, "Thesis", "Camera"))):
            each.mkdir(parents=True)
        (home / "sales.csv").write_text("region,total\nNorth,4\n")
        places = Places(home, home, {name: home / name for name in FOLDER_WORDS})
        embedder = Embedder(models_folder())
        agent = Agent(data, model, DesktopClient({}), built_in(), lambda _: places, Config.encodings, embedder=embedder)
        more = {
            f"{verb}-{thing}": {"description": f"{verb} a {thing} in the back office"}
            for verb, thing in product(_VERBS, _THINGS.split())
        }
        for added in (cases["skills"], more):
            for name, given in added.items():
                _add(agent, name, given)
            _outcome(agent, home, "list Thesis")  # Loads the models, and embeds the new skills.
            tally, seconds = Counter[str](), []
            for case in cases["requests"]:
                started = time.monotonic()
                outcome, plan = _outcome(agent, home, *case)
                seconds.append(time.monotonic() - started)
                tally[f"{'meant' if case[1:] else 'not meant'}, {outcome}"] += 1
                if options.failures and outcome != "right":
                    print(outcome, case[0], plan and [(step.skill, step.args) for step in plan.steps])
            counts, median = dict(sorted(tally.items())), statistics.median(seconds)
            print(f"{len(agent.library.files())} skills: {counts}, median {median:.2f} s", flush=True)


if __name__ == "__main__":
    main()
