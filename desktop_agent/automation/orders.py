"""What the user asks of a job, checked before any model is troubled."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from desktop_agent.agent import cues, handing
from desktop_agent.automation import when
from desktop_agent.core.errors import BadUsage, Question
from desktop_agent.core.events import Started
from desktop_agent.core.job import GIVEN, Order
from desktop_agent.core.plan import Call, Plan
from desktop_agent.core.screen import Chord, Hotkeys
from desktop_agent.skills.saved.format import NAME, Saved
from desktop_agent.store.jobs import Jobs

_SMALL_WORDS = {"a", "an", "the", "my", "me", "all", "in", "to", "of", "from", "and", "by", "into", "please", "把"}


def heard(start: Started, jobs: Jobs, display: Mapping[str, str], private: bool) -> Started:
    """A request that says when becomes an order for a job. Raises Question if that time is unclear."""
    start = _retimed(start)
    request = start.request
    is_a_fact = cues.pattern("memory.remember").match(start.words.lower())
    if request.order or request.call or is_a_fact or not (found := when.split(start.words)):
        return start
    if start.carried and cues.pattern("talk.leaning").match(found[1].lower()):
        raise Question("A job cannot build on an earlier request. Say the whole chore, with its folders.")
    schedule, chore = when.parse(found[0], start.now.astimezone()), found[1]
    order = Order(free_name(chore, jobs), schedule, private=private, display=display)
    return Started(replace(request, order=order), start.now, chore)


def free_name(chore: str, jobs: Jobs) -> str:
    stem = "-".join([each for each in re.findall(r"[^\W_]+", chore.casefold()) if each not in _SMALL_WORDS][:3])[:40]
    names = (f"{stem or 'job'}{f'-{number}' * (number > 1)}" for number in count(1))
    return next(each for each in names if not jobs.find(each))


def kept_plan(start: Started, jobs: Jobs) -> Plan | None:
    """A job that only gets other times, keys or rules keeps its plan, whatever the planner would say today."""
    request, order = start.request, start.request.order
    if not (order and order.replaces and not request.call and (standing := jobs.find(order.name))):
        return None
    old = standing.job
    was = (old.words, old.folder, old.window, old.order.watched, bool(old.order.hotkey))
    is_alike = was == (start.conversation, request.folder, request.window, order.watched, bool(order.hotkey))
    return old.plan if is_alike and not old.call else None


def _retimed(start: Started) -> Started:
    """Words that were taken for an answer or a correction may have a time of their own, which must not be lost."""
    request, text = start.request, start.request.text.strip()
    earlier = start.words.removesuffix(f", {text}")
    if earlier == start.words:
        return start
    if (own := when.split(text)) and cues.pattern("talk.order").match(own[1].lower()):
        return Started(replace(request, order=None), start.now, text)
    if request.order and request.order.schedule and (no := cues.pattern("talk.correction").match(text.lower())):
        said = text[no.end() :].strip(" ,，.!。")
        if when.split(f"{said} {earlier}") or when.split(f"every day {said} {earlier}") == (
            f"every day {said}",
            earlier,
        ):
            raise Question("To give the job another time, say the whole chore with that time.")
    return start


def require_free(order: Order, jobs: Jobs, reserved: Hotkeys | None = None) -> None:
    if not NAME.fullmatch(order.name):
        raise BadUsage("A job's name has up to 60 letters, digits, dashes and underscores, such as file-invoices.")
    if jobs.find(order.name) and not order.replaces:
        raise BadUsage(f"There is a job {order.name} already. Choose another name, or remove that one.")
    require_free_keys(order.hotkey, order.name, jobs, reserved)


def require_free_keys(hotkey: Chord, name: str, jobs: Jobs, reserved: Hotkeys | None) -> None:
    """For the job of that name."""
    keys = "+".join(hotkey)
    if reserved and (purpose := reserved.shadowing(hotkey)):
        raise BadUsage(f"{keys} clashes with the {purpose} key. Choose another.")
    for other in (each.job for each in jobs.all() if keys and each.job.order.hotkey == hotkey):
        if other.name != name:
            raise BadUsage(f"{keys} clashes with the hotkey of the job {other.name}. Choose another.")


def brought(watches: bool, has_hotkey: bool) -> tuple[str, ...]:
    return ("file",) if watches else ("selection", "clipboard") if has_hotkey else ()


def call_for(order: Order, saved: Saved, values: Mapping[str, str]) -> Call:
    """A parameter that is named after something which the trigger brings gets that, unless it is given a value."""
    given = brought(bool(order.watched), bool(order.hotkey))
    values = {**{name: f"{{{name}}}" for name in given if name in saved.params}, **values}
    possible = {"clipboard", *given, *(GIVEN[1:] if order.hotkey else ())}
    if lacking := sorted(handing.wanted(values) - possible):
        trigger = "a watched folder" if lacking[0] == "file" else "a hotkey"
        raise BadUsage(f"Only a job with {trigger} gets {{{lacking[0]}}}.")
    return Call(saved.name, values)
