"""What every face does with jobs. The service hears of each change."""

import os
import shlex
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

from desktop_agent.app.link import Link
from desktop_agent.app.wiring import open_jobs
from desktop_agent.automation import orders
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.core.events import Request
from desktop_agent.core.homes import data_folder
from desktop_agent.core.job import Job, Order
from desktop_agent.core.screen import Chord
from desktop_agent.desktop.client import require_display
from desktop_agent.desktop.hotkeys import Grabber
from desktop_agent.skills.saved.format import Saved
from desktop_agent.store.jobs import Standing


def calling(request: Request, order: Order, saved: Saved, values: Mapping[str, str]) -> Request:
    """The request for a job that runs a saved skill."""
    call = orders.call_for(order, saved, values)
    return replace(request, text=shlex.join(["skills", "run", saved.name, *call.values]), call=call)


def try_hotkey(chord: Chord) -> bool:
    """False on a desktop that has no hotkeys. Raises BadUsage if this one cannot be had."""
    try:
        require_display(os.environ)
    except Failed:
        return False
    with closing(Grabber(os.environ, lambda _: None)) as grabber:
        if clash := grabber.hold([chord]).get(chord):
            raise BadUsage(clash)
    return True


def switch(name: str, is_active: bool) -> Standing:
    with open_jobs() as firing:
        standing = firing.switch(name, is_active, datetime.now(UTC))
    _service().ask("refresh")
    return standing


def remove(name: str) -> Job:
    with open_jobs() as firing:
        job = firing.remove(name)
    _service().ask("refresh")
    return job


def _service() -> Link:
    return Link(data_folder(), {})
