"""Traces in OTLP's JSON encoding, named by OpenTelemetry's conventions for generative AI where those fit."""

import json
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import version

from desktop_agent.app.exports.timeline import Span, Timeline

Attributes = Mapping[str, str | int | float]
_AGENT = "desktop-agent"
_OWN = "desktop_agent."
_INTERNAL, _CLIENT = 1, 3
_ERROR = 2


def traces(runs: Iterable[Timeline]) -> Iterator[str]:
    """One `ResourceSpans` for each run."""
    release = version("offline-desktop-agent")
    resource = {"attributes": _listed({"service.name": _AGENT, "service.version": release})}
    for run in runs:
        spans = [_root(run), *(_child(run, number, span) for number, span in enumerate(run.spans))]
        scoped = {"scope": {"name": _AGENT, "version": release}, "spans": spans}
        yield json.dumps({"resource": resource, "scopeSpans": [scoped]}, separators=(",", ":"))


def _root(run: Timeline) -> dict[str, object]:
    attributes: Attributes = {
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.provider.name": _provider(any(each.is_remote for each in run.spans)),
        "gen_ai.agent.name": _AGENT,
        f"{_OWN}run.id": run.id,
        f"{_OWN}run.status": run.status,
        f"{_OWN}run.job": run.job,
        f"{_OWN}run.thumb": run.thumb,
        f"{_OWN}run.recalled": "memory" in run.plans,
        f"{_OWN}run.fallbacks": run.plans.count("fallback"),
        f"{_OWN}run.replans": run.plans.count("replan"),
        **{f"{_OWN}seconds.{part}": round(float(seconds), 6) for part, seconds in run.seconds.items()},
    }
    return _span(run, -1, f"invoke_agent {_AGENT}", run, attributes)


def _child(run: Timeline, number: int, span: Span) -> dict[str, object]:
    attributes: Attributes
    if span.kind == "model":
        name = f"chat {span.model}".strip()
        attributes = {
            "gen_ai.operation.name": "chat",
            "gen_ai.provider.name": _provider(span.is_remote),
            "gen_ai.request.model": span.model,
            f"{_OWN}model.role": span.name,
        }
    elif span.kind == "step":
        name = f"execute_tool {span.name}"
        attributes = {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": span.name,
            "gen_ai.tool.type": "function",
            f"{_OWN}step.status": span.status,
            f"{_OWN}step.saved_skill": span.within,
            f"{_OWN}seconds.seeing": round(float(span.seeing), 6),
        }
    else:
        name, attributes = f"wait {span.name}", {f"{_OWN}wait.reason": span.name}
    links = {"parentSpanId": _id(run, -1 if span.parent is None else span.parent)}
    return _span(run, number, name, span, attributes) | links | ({"kind": _CLIENT} if span.is_remote else {})


def _span(run: Timeline, number: int, name: str, span: Span | Timeline, attributes: Attributes) -> dict[str, object]:
    """Unlike protobuf's own JSON, OTLP has ids in hexadecimal, and enumerations only as numbers."""
    return {
        "traceId": run.trace,
        "spanId": _id(run, number),
        "name": name,
        "kind": _INTERNAL,
        "startTimeUnixNano": str(round(span.start * 1e6) * 1000),
        "endTimeUnixNano": str(round(max(span.start, span.end) * 1e6) * 1000),
        "attributes": _listed({**attributes, "error.type": span.error}),
        "status": {"code": _ERROR} if span.error else {},
    }


def _id(run: Timeline, number: int) -> str:
    return f"{run.trace[:8]}{number + 2:08x}"


def _provider(is_remote: bool) -> str:
    return "openai_compatible" if is_remote else "llama.cpp"


def _listed(attributes: Attributes) -> list[dict[str, object]]:
    kinds = {str: "stringValue", bool: "boolValue", int: "intValue", float: "doubleValue"}
    return [
        {"key": key, "value": {kinds[type(value)]: str(value) if type(value) is int else value}}
        for key, value in attributes.items()
        if value != ""
    ]
