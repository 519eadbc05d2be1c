"""`runs export` in its redacted formats."""

import base64
import json
import re
import tracemalloc
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from google.protobuf import json_format
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status, TracesData
from prometheus_client.parser import text_string_to_metric_families

from desktop_agent.agent import syntax
from desktop_agent.agent.validation import validate
from desktop_agent.app import exporting
from desktop_agent.app.exports.standins import StandIns
from desktop_agent.app.wiring import open_history
from desktop_agent.cli.commands import invoke
from desktop_agent.core import events, quantities
from desktop_agent.core.action import Action
from desktop_agent.core.plan import Call, Plan, Step
from desktop_agent.core.result import Result
from desktop_agent.skills import built_in
from desktop_agent.store.database import connect
from tests.health.making import Past
from training import examples

FORMATS = ("otlp", "prometheus", "chat")
MOVE = "move the pdfs in Downloads to Documents", 'move(folder="Downloads", kind="pdf", to="Documents")'


@pytest.fixture
def past(agent, home):
    return Past(agent, home.path)


@pytest.fixture
def printed(home, capsys):
    def call(*arguments, code=0):
        assert invoke([*map(str, arguments)]) == code
        return "".join(capsys.readouterr())

    return call


@pytest.fixture
def export(printed):
    return lambda form, *more, **options: printed("runs", "export", "--format", form, *more, **options)


def traces(text):
    """Protobuf's parser refuses unknown fields. It takes ids in base64, and more spellings than OTLP allows."""

    def as_protobuf(fields):
        assert not any("_" in key for key in fields)
        for key, value in fields.items():
            assert isinstance(value, int) or key not in ("kind", "code")
            assert isinstance(value, str) or not key.endswith(("UnixNano", "intValue"))
            if key.endswith("Id"):
                assert re.fullmatch("[0-9a-f]{32}" if key == "traceId" else "[0-9a-f]{16}", value) and int(value, 16)
                fields[key] = base64.b64encode(bytes.fromhex(value)).decode()
        return fields

    lines = (
        json_format.ParseDict(json.loads(line, object_hook=as_protobuf), TracesData()) for line in text.splitlines()
    )
    return [list(each.scope_spans[0].spans) for line in lines for each in line.resource_spans]


def attributes(span):
    return {each.key: getattr(each.value, each.value.WhichOneof("value")) for each in span.attributes}


def samples(text):
    return {
        (each.name.removeprefix("desktop_agent_"), *each.labels.values()): each.value
        for family in text_string_to_metric_families(text)
        for each in family.samples
    }


def chats(text):
    return [tuple(each["content"] for each in json.loads(line)["messages"]) for line in text.splitlines()]


def record(past, words, plan, *more, facts=(), **request):
    """A run of that plan, which is done."""
    plan, asked = syntax.parse(plan), events.Request(words, past.folder, **request)
    run = past.agent.runs.begin(events.Started(asked, datetime.now(), words, facts=facts))
    ended = (events.StepEnded(number, step, Result("ok", "")) for number, step in enumerate(plan.steps, 1))
    for event in (events.Planned(plan), *more, *ended, events.Ended("done", "")):
        past.agent.runs.record(run, event)
    return run


def test_a_run_is_one_trace_with_its_model_calls_steps_and_waits(past, export):
    step, local = Step("operate"), {"model": "smollm2-360m@Q8_0.gguf sha256:12 + planner.gguf sha256:34"}
    run = past.record(
        past.begin("book it"),
        (2, events.Consulted("planner", 1.5, "", hashes=local)),
        (0, events.Planned(Plan((step,)))),
        (0, events.Previewed("", ())),
        (60, events.Answered(True)),
        (0, events.StepStarted(1, step)),
        (3, events.Consulted("operator", 2, "", hashes={"model": "big at http://127.0.0.1:8080"})),
        (10, events.Asked("Send?", True, 9)),
        (0, events.Paused("")),
        (20, events.CarriedOn()),
        (1, events.StepEnded(1, step, Result("failed", "Gone.", code="not found"), seeing=0.5)),
        (0, events.Ended("failed", "Gone.")),
    )
    ((root, *spans),) = traces(export("otlp"))
    names = {each.span_id: each.name for each in (root, *spans)}
    began = root.start_time_unix_nano
    remote = spans[3].name
    assert [
        (
            each.name,
            names[each.parent_span_id],
            (each.start_time_unix_nano - began) / 1e9,
            each.end_time_unix_nano - began,
        )
        for each in spans
    ] == [
        ("chat smollm2-360m", "invoke_agent desktop-agent", 0.5, 2e9),
        ("wait approval", root.name, 2, 62e9),
        ("execute_tool operate", root.name, 62, 96e9),
        (remote, "execute_tool operate", 63, 65e9),
        ("wait answer", "execute_tool operate", 66, 75e9),
        ("wait pause", "execute_tool operate", 75, 95e9),
    ]
    assert (len(names), {each.trace_id for each in spans}, root.parent_span_id) == (7, {root.trace_id}, b"")
    assert (spans[0].kind, spans[3].kind, remote[:11]) == (
        Span.SPAN_KIND_INTERNAL,
        Span.SPAN_KIND_CLIENT,
        "chat model-",
    )
    assert [each for each in (root, *spans) if each.status.code == Status.STATUS_CODE_ERROR] == [root, spans[2]]
    assert attributes(spans[2]).items() >= {"gen_ai.tool.name": "operate", "error.type": "not_found"}.items()
    assert attributes(root).items() >= {"desktop_agent.run.id": run.id, "desktop_agent.seconds.total": 7}.items()


def test_a_step_that_a_crash_cut_off_does_not_last_until_the_run_is_resumed(past, export):
    step = Step("move")
    run = past.record(past.begin("a"), (0, events.StepStarted(1, step)), (1, events.Consulted("reader", 1, "")))
    past.record(run, (500, events.Resumed(True)), (1, events.StepStarted(1, step)))
    ((_, first, _, second),) = traces(export("otlp"))
    assert first.end_time_unix_nano - first.start_time_unix_nano == 1e9
    assert [attributes(each)["desktop_agent.step.status"] for each in (first, second)] == ["interrupted", "running"]


def test_the_metrics_agree_with_the_report(past, agent, export, printed):
    past.run("too old", days=7)
    agent.runs.rate(past.run("a", job="daily", model=0.25, seeing=2).id, "up")
    agent.runs.rate(past.run("b", "failed", skill="zip", job="Daily", model=3).id, "down")
    past.run("c", "denied")
    agent.runs.abandon(past.run("d", "running").id)
    plans = ((0, events.Planned(Plan((Step("find"),)), why)) for why in ("fallback", "replan", "replan"))
    past.record(past.begin("e"), *plans, (1, events.Ended("failed", "Install a model.", code="no_model")))
    found, report = samples(export("prometheus", "--days", 7)), json.loads(printed("report", "--json"))

    def family(name):
        return {key[1:] if key[2:] else key[1]: value for key, value in found.items() if key[0] == name}

    assert (family("runs_total"), family("thumbs_total")) == (report["statuses"], report["thumbs"])
    assert (found["fallbacks_total",], found["replans_total",]) == (report["fallbacks"], report["replans"]) == (1, 2)
    assert family("failures_total") == {(each["skill"], each["code"]): each["count"] for each in report["failures"]}
    assert ("find", "no_model") in family("failures_total")
    assert Counter(family("skill_runs_total")) == Counter(
        {(each["name"], outcome): each[outcome] for each in report["skills"] for outcome in ("succeeded", "failed")}
    )
    assert family("run_seconds_count") == {part: each["runs"] for part, each in report["seconds"].items()}
    assert [found["run_seconds_bucket", "model", bound] for bound in ("0.1", "0.25", "5", "+Inf")] == [0, 1, 2, 2]
    assert (found["run_seconds_sum", "model"], found["wait_seconds_sum", "approval"]) == (3.25, 240)
    assert family("steps_total") == {("move", "ok"): 1, ("zip", "failed"): 1}
    ((job, _), (same, _)) = family("job_runs_total")
    assert job == same != "daily"
    assert samples(export("prometheus"))["runs_total", "done"] == 2


def test_nothing_private_leaves_in_any_format(past, agent, export, printed):
    word, path = "zqcanary", Path("/zqcanary/zqcanary.txt")
    step = Step(word, {word: word}, within=(word,), expect=word)
    result = Result("failed", word, (path,), (path,), path, word, note=word, code=f"{word}.txt")
    stream = (
        events.Consulted(word, 1, word, word, {"model": f"{word} at http://{word}"}, ((word, 1),)),
        events.Consulted("planner", 1, word, word, {"model": f"smollm2-360m@{word}.gguf sha256:1 + {word}.gguf"}),
        events.Objected(Plan((step,)), word),
        events.Planned(Plan((step,)), hashes={word: word}),
        events.Previewed(word, (), hold=word),
        events.Edited(Plan((step,))),
        events.EditRefused(word),
        events.Answered(True),
        events.StepStarted(1, step),
        events.Asked(word, True),
        events.Paused(word),
        events.CarriedOn(),
        events.Handled(word, path),
        events.Changing(Action("write", "Write", path, path), 0),
        events.Repair(word, word, word),
        events.StepEnded(1, step, result, word),
        events.RowEnded(1, "failed", word),
        events.Ended("failed", word),
    )
    past.record(past.begin(word, job=word), *((1, each) for each in stream))
    called = events.Request(word, path, word, call=Call(word, {word: word}), chat=word, files=(path,))
    agent.runs.record(agent.runs.begin(events.Started(called, datetime.now(), word)), events.Ended("failed", word))
    record(
        past,
        f"mail ~/{word}/{word}_73519.{word} to {word}@{word}.org saying “秘岚 {word}”, pin 73519 🐤 for Zqcanary\udce9",
        f'mail(name="~/{word}/{word}_73519.{word}", kind="{word}", recipient="{word}@{word}.org", text="秘岚 {word}")',
        facts=(f"my {word} is 73519",),
    )
    record(past, f"press {word} in {word}", f'press(keys="{word}", window="{word}")')
    assert printed("runs", "export").count(word) > 50
    assert (len(traces(export("otlp"))), len(chats(export("chat")))) == (4, 2)
    for form in FORMATS:
        assert not re.search("(?i)canary|秘|岚|🐤" + "|73519" * (form == "chat"), export(form))


def test_pseudonyms_and_ids_stay_the_same_but_only_in_this_history(past, agent, export):
    past.run("a", job="payroll", skill="pay_staff")
    first = export("otlp")
    assert first == export("otlp") and (agent.data / "pseudonyms.key").stat().st_mode & 0o777 == 0o600
    (agent.data / "pseudonyms.key").unlink()
    ours, theirs = (set(re.findall(r"(?:job|skill)-\w+", each)) for each in (first, export("otlp")))
    assert len(ours) == 2 and ours.isdisjoint(theirs)


def test_only_verified_runs_become_examples_and_each_only_once(past, ask, agent, home, export):
    def find(kind, *more, **request):
        return record(past, f"find the {kind} files", f'find(kind="{kind}")', *more, **request)

    for name in "ab":
        home.add(f"Downloads/{name}.pdf")
        assert ask(*MOVE).status == "done"
    for name in ("Garden", "Wedding"):
        record(past, f"zip {name}", f'zip(folder="{name}")')
    other = Plan((Step("find", {"kind": "txt"}),))
    agent.runs.rate(find("png").id, "down")
    find("png")
    agent.runs.record(find("jpg"), events.Undone(0))
    find("csv", events.StepEnded(1, Step("find"), Result("timeout", "")))
    find("gif", events.Edited(other))
    find("zip", window="Files")
    find("log", events.Planned(Plan((replace(other.steps[0], within=("mine",)),))))
    for why in ("fallback", "replan", "edit"):
        find(why, events.Planned(other, why))
    ask("good morning", "answer()")
    ask("trash the pdfs in Documents", 'trash(folder="Documents", kind="pdf")', yes=False)
    moved, (request, plan) = chats(export("chat"))
    assert (moved, plan) == (MOVE, f'zip(folder="{request.removeprefix("zip ")}")')


def test_training_reads_the_examples_as_the_planner_saw_them(past, export, home):
    plan = 'copy(name="Q3 plan.xlsx", to="Kowalski")'
    record(past, "copy Q3 plan.xlsx to my work folder", plan, facts=("my work folder is Kowalski, next to the bank",))
    export("chat", "--out", home / "chat.jsonl")
    (example,) = examples.exported(home / "chat.jsonl")
    name, to = example.plan.steps[0].args.values()
    assert re.fullmatch(r"[A-Z]+\d [a-z]+\.xlsx", name) and example.request == f"copy {name} to my work folder"
    assert re.fullmatch(rf"my work folder is {to}, (?!next)\w+ to the (?!bank)\w+", *example.facts)
    assert chats((home / "chat.jsonl").read_text())[0][0] == example.prompt


def test_a_common_word_is_replaced_where_it_is_a_name_or_quoted_and_numbers_keep_their_sense():
    request = 'split pages 3-12 of long night.pdf from March 23rd into Best, Rest said "good help" 2 days ago'
    other = StandIns(request, (), syntax.parse('split(name="long night.pdf", during="March 23rd", pages="3-12")'))
    name, during, pages = other.plan.steps[0].args.values()
    assert re.fullmatch(
        rf'split pages {pages} of {name} from {during} into \w+, \w+ said "\w+ \w+" \d days ago', other.request
    )
    assert not re.search("long|night|Best|Rest|good|help", other.request)
    assert quantities.during(during, datetime(2026, 6, 1))[0].month == 3
    assert int(pages.split("-")[0]) < int(pages.split("-")[1])


def test_nearly_all_written_requests_still_teach_with_stand_ins():
    written = [each for path in sorted(examples.REQUESTS.glob("*.txt")) for each in path.read_text().splitlines()][::25]
    pairs = [line.rpartition(" => ")[::2] for line in written if " => " in line and "[[" not in line]
    plans = ((request, syntax.parse(plan)) for request, plan in pairs)
    others = [StandIns(r, (), plan) for r, plan in plans if all(each.skill in built_in() for each in plan.steps)]
    for each in others:
        validate(syntax.parse(syntax.write(each.plan)), built_in())
    assert sum(each.is_teachable for each in others) > 0.97 * len(others) > 200


@pytest.mark.parametrize("form", FORMATS)
def test_json_is_one_value_and_a_file_is_private_and_replaced_only_if_asked(form, past, export, home, monkeypatch):
    monkeypatch.setattr(exporting, "_TRACES_A_LINE", 1)
    assert json.loads(export(form, "--json")) in ({"resourceSpans": []}, [], export(form))
    record(past, *MOVE)
    record(past, "find photos", 'find(kind="photos")')
    text, value, path = export(form), json.loads(export(form, "--json")), home / "out"
    lines = [] if form == "prometheus" else [*map(json.loads, text.splitlines())]
    assert value in (text, lines) or value == {"resourceSpans": [each["resourceSpans"][0] for each in lines]}
    assert json.loads(export(form, "--out", path, "--json")) == {"format": form, "file": str(path), "count": 2}
    assert (path.read_text(), path.stat().st_mode & 0o777) == (text, 0o600)
    path.write_text("mine")
    assert "--force" in export(form, "--out", path, code=2)
    assert "1 to 3660 days" in export(form, "--out", path, "--force", "--days", 0, code=2)
    assert (path.read_text(), sorted(home.path.glob(".export*"))) == ("mine", [])
    export(form, "--out", path, "--force")
    assert path.read_text() == text


def test_bad_arguments_are_told_in_words(export, home):
    assert "otlp" in export("xml", code=2)
    assert "is not a file" in export("otlp", "--out", home / "Music", "--force", code=2)
    assert "No such file" in json.loads(export("chat", "--out", home / "no/where", "--json", code=1))["error"]


def test_a_file_that_appears_meanwhile_is_not_replaced(home):
    with pytest.raises(Exception, match="exists"), exporting.private_file(home / "out", replaces=False):
        (home / "out").write_text("mine")
    assert (home / "out").read_text() == "mine"


@pytest.mark.parametrize("form", FORMATS)
def test_memory_does_not_grow_with_the_history(form, past, agent, home, monkeypatch):
    def peak():
        with open_history() as history, (home / "out").open("w") as file:
            tracemalloc.start()
            exporting.export(history, file, form)
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return most

    monkeypatch.setattr(exporting, "_TRACES_A_LINE", 2)
    run = record(past, *MOVE)
    peak()
    few = peak()
    with closing(connect(agent.data)) as database:
        for number in map(str, range(400)):
            database.execute("INSERT INTO runs (id, request, status, process) VALUES (?, '', 'done', '')", (number,))
            query = "INSERT INTO events (run, at, kind, body) SELECT ?, at, kind, body FROM events WHERE run = ?"
            database.execute(query, (number, run.id))
    assert peak() < few + 100_000
