"""Prints what the configured reader makes of each case: `python -m benchmarks.texts [SKILL...]`."""

import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from desktop_agent.agent.filling import Filling
from desktop_agent.app.config import load_config, open_model
from desktop_agent.core import homes
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.skill import Context
from desktop_agent.skills import built_in

HERE = Path(__file__).parent
_UNUSED: Any = None


def calls(case: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each call's arguments, after what is expected of it."""
    if "texts" in case:
        for label, text in case["texts"]:
            yield f" (expected: {label or 'none fits'})", {"text": text, "label": tuple(case["label"])}
    elif "document" in case:
        yield "", {"text": "\n\n".join((HERE.parents[1] / name).read_text("utf-8") for name in case["document"])}
    else:
        yield "", case


def main() -> None:
    cases = yaml.safe_load((HERE / "cases.yaml").read_text("utf-8"))
    with closing(open_model(load_config(homes.data_folder()), homes.models_folder())) as model:
        context = Context(
            _UNUSED,
            _UNUSED,
            Deadline(),
            datetime.now(),
            rehearsing=False,
            consult=lambda prompt, deadline: model.stream(prompt, lambda _: None, deadline),
            model=Filling(model, lambda _: None),
        )
        for name in sys.argv[1:] or cases:
            for number, (expected, args) in enumerate((each for case in cases[name] for each in calls(case)), 1):
                try:
                    reply = built_in()[name].call(context, args).reply
                except Failed as failure:
                    reply = f"Failed: {failure}"
                print(f"## {name} {number}{expected}\n{reply}\n", flush=True)


if __name__ == "__main__":
    main()
