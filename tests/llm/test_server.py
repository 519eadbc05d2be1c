import io
import json
import socket
import threading
from dataclasses import replace
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

import pytest

from desktop_agent.app.config import Config, model_checks
from desktop_agent.cli.commands import invoke
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Stopped
from desktop_agent.core.homes import data_folder
from desktop_agent.core.model import Prompt, Reading
from desktop_agent.llm.address import Address
from desktop_agent.llm.exchange import Patience
from desktop_agent.llm.server import ServerModel

PROMPT = Prompt("planner", "Q", "S", (("q", "a"),), max_tokens=9)
GRAMMAR = 'root ::= "hi"\n'
HASTY = Patience(pauses=(0, 0))


def events(*texts, finish="stop"):
    choices = [{"delta": {"content": text}} for text in texts] + [{"delta": {}, "finish_reason": finish}] * bool(finish)
    return "".join(f"data: {json.dumps({'choices': [choice]})}\n\n" for choice in choices) + "data: [DONE]\n\n"


@pytest.fixture
def server(serve):
    state = SimpleNamespace(status=200, kind="text/event-stream", body=events("h", "i"), on_request=lambda _: None)
    state.first, state.key, state.keys = [], "", []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            state.request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            state.path, state.headers = self.path, self.headers
            if state.on_request(self):
                return
            state.keys.append(key := self.headers.get("Authorization", "").removeprefix("Bearer "))
            status, body, wait = state.first.pop(0) if state.first else (state.status, state.body, "")
            self.send_response(401 if state.key and key != state.key else status)
            self.send_header("Retry-After", wait)
            self.send_header("Content-Type", state.kind)
            self.end_headers()
            self.wfile.write(body.encode())

    state.url = serve(Handler)
    return state


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/"])
def test_the_prompt_and_the_grammar_are_sent(server, ending):
    model = ServerModel(server.url + ending, "big", "key")
    assert model.training("planner") is None
    assert model.readings(PROMPT, GRAMMAR, Deadline(), rivals=2) == [Reading("hi")]
    assert (server.path, server.headers["Authorization"]) == ("/v1/chat/completions", "Bearer key")
    turns = [(message["role"], message["content"]) for message in server.request["messages"]]
    assert turns == [("system", "S"), ("user", "q"), ("assistant", "a"), ("user", "Q")]
    assert {"grammar": GRAMMAR, "model": "big", "max_tokens": 9, "temperature": 0}.items() <= server.request.items()
    assert server.request["structured_outputs"] == {"grammar": GRAMMAR}


@pytest.mark.parametrize("thought", ["Try b.", ""])
def test_a_replan_thinks_within_the_budget_and_then_answers_under_the_grammar(server, thought):
    sent, model = [], ServerModel(server.url, thinking_tokens=50)
    server.on_request = lambda _: sent.append(server.request)
    thinking = f"data: {json.dumps({'choices': [{'delta': {'reasoning_content': thought}}]})}\n\n"
    server.first = [(200, thinking + events("no plan"), "")]
    assert model.readings(replace(PROMPT, may_think=True), GRAMMAR, Deadline()) == [Reading("hi", thought=thought)]
    model.readings(PROMPT, GRAMMAR, Deadline())
    asked = [(each["chat_template_kwargs"]["enable_thinking"], each["max_tokens"], "grammar" in each) for each in sent]
    assert asked == [(True, 50, False), (False, 9, True), (False, 9, True)]
    assert thought in sent[1]["messages"][-1]["content"]


def test_free_text_is_streamed_with_no_grammar(server):
    pieces = []
    assert ServerModel(server.url).stream(PROMPT, pieces.append, Deadline()) == Reading("hi")
    assert pieces == ["h", "i"]
    assert "grammar" not in server.request


def test_an_answer_in_one_piece_is_read_too(server):
    server.kind = "application/json"
    server.body = json.dumps({"choices": [{"message": {"content": "hi"}, "finish_reason": "stop"}]})
    assert ServerModel(server.url).readings(PROMPT, GRAMMAR, Deadline()) == [Reading("hi")]


@pytest.mark.parametrize("finish", ["length", None])
def test_output_that_was_cut_short_says_so(server, finish):
    server.body = events("h", finish=finish)
    assert ServerModel(server.url).readings(PROMPT, GRAMMAR, Deadline()) == [Reading("h", finished=False)]


@pytest.mark.parametrize("marker", ["<|im_end|>", "</s>", "<start_of_turn>", "[INST]", "<｜User｜>", "<turn|>"])
def test_markers_in_untrusted_text_are_broken(server, marker):
    ServerModel(server.url).readings(Prompt("reader", f"1 < 2 {marker}"), GRAMMAR, Deadline())
    sent = server.request["messages"][-1]["content"]
    assert marker not in sent
    assert sent.replace("\u200b", "") == f"1 < 2 {marker}"


@pytest.mark.parametrize(
    ("status", "kind", "body", "message"),
    [
        (503, "application/json", '{"error": "Loading model"}', "HTTP 503.*Loading model"),
        (302, "text/html", "", "HTTP 302"),
        (400, "application/json", '{"error": "exceeds the available context size"}', "too long"),
        (200, "text/html", "<html>", "did not answer as"),
        (200, "text/event-stream", 'data: {"error": "out of memory"}\n\n', "out of memory"),
    ],
)
def test_a_servers_error_is_told_in_words(server, status, kind, body, message):
    server.status, server.kind, server.body = status, kind, body
    with pytest.raises(Failed, match=message):
        ServerModel(server.url, patience=HASTY).readings(PROMPT, GRAMMAR, Deadline())


def test_a_server_that_is_down_names_the_setting():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(Failed, match="server_url"):
            ServerModel(f"http://127.0.0.1:{deaf.getsockname()[1]}").readings(PROMPT, GRAMMAR, Deadline())


def test_stop_hangs_up_on_a_silent_server(server):
    deadline, hung_up = Deadline(), threading.Event()

    def stay_silent(handler):
        deadline.stop.set()
        handler.rfile.read()
        hung_up.set()
        return True

    server.on_request = stay_silent
    with pytest.raises(Stopped):
        ServerModel(server.url).readings(PROMPT, GRAMMAR, deadline)
    assert hung_up.wait(60)


@pytest.mark.parametrize(("answer", "told"), [("qz", "follows grammars"), ("Hello!", "ignores grammars")])
def test_doctor_names_the_server_and_notices_if_it_ignores_grammars(server, tmp_path, answer, told):
    server.body = events(answer)
    [(name, works, detail)] = model_checks(Config(server_url=server.url), tmp_path)
    assert (name, works, told in detail, server.url in detail) == ("model server", True, True, True)


@pytest.mark.parametrize("answer", ["hi\n", "<think>\nWell.\n</think>\n\nhi", "```text\nhi\n```"])
def test_the_wrapping_of_an_unbound_answer_is_dropped(server, answer):
    server.body = events(answer)
    assert ServerModel(server.url).readings(PROMPT, GRAMMAR, Deadline()) == [Reading("hi")]


@pytest.mark.parametrize("answer", ["", "hi there", "Sure: hi"])
def test_an_answer_outside_the_grammar_reaches_no_role(server, answer):
    server.body = events(answer)
    with pytest.raises(Failed, match="ignored the grammar"):
        ServerModel(server.url).readings(PROMPT, GRAMMAR, Deadline())


@pytest.mark.parametrize(("said", "has_grammar"), [("unknown field cache_prompt", True), ("bad request", False)])
def test_fields_that_a_server_rejects_are_left_out(server, said, has_grammar):
    server.first = [(400, said, "")]
    assert ServerModel(server.url).readings(PROMPT, GRAMMAR, Deadline()) == [Reading("hi")]
    assert ("cache_prompt" in server.request, "grammar" in server.request) == (False, has_grammar)


@pytest.fixture
def pauses(monkeypatch):
    monkeypatch.setattr(Deadline, "sleep", lambda _, seconds: made.append(seconds))
    return (made := [])


def test_a_busy_server_is_waited_for_as_long_as_it_asks(server, pauses):
    server.first = [(429, "", "7"), (503, "", "soon"), (500, "", formatdate(0, usegmt=True))]
    pieces, said = [], []
    assert ServerModel(server.url, say=said.append).stream(PROMPT, pieces.append, Deadline()) == Reading("hi")
    assert (pauses, pieces, len(said)) == ([7, 2, 4], ["h", "i"], 3)


@pytest.mark.parametrize(("wait", "made"), [("", [1, 2, 4, 8]), ("3600", []), (formatdate(2**33, usegmt=True), [])])
def test_the_waiting_has_an_end(server, pauses, wait, made):
    server.first = [(429, "slow down", wait)] * 9
    with pytest.raises(Failed, match="HTTP 429: slow down"):
        ServerModel(server.url).readings(PROMPT, GRAMMAR, Deadline())
    assert pauses == made


def test_stop_ends_the_waiting(server):
    server.first, deadline = [(429, "", "30")], Deadline()
    with pytest.raises(Stopped):
        ServerModel(server.url, say=lambda _: deadline.stop.set()).readings(PROMPT, GRAMMAR, deadline)
    assert len(server.keys) == 1


def test_text_that_was_streamed_is_never_asked_for_again(server):
    server.body = events("h", finish=None).replace("[DONE]", '{"error": {"code": 503}}')
    with pytest.raises(Failed, match="503"):
        ServerModel(server.url, patience=HASTY).stream(PROMPT, (pieces := []).append, Deadline())
    assert (pieces, len(server.keys)) == (["h"], 1)


@pytest.mark.parametrize(
    ("text", "patience", "told"),
    [("", Patience(first_token=0.1), "did not begin"), ("h", Patience(idle=0.1), "fell silent")],
)
def test_a_silent_server_is_given_up_on(server, text, patience, told):
    def stall(handler):
        opening = events(text, finish=None).replace("data: [DONE]", ": still here")
        handler.wfile.write(f"HTTP/1.0 200 OK\r\nContent-Type: text/event-stream\r\n\r\n{opening}".encode())
        return [handler.rfile.read()]

    server.on_request = stall
    with pytest.raises(Failed, match=told):
        ServerModel(server.url, patience=patience).readings(PROMPT, GRAMMAR, Deadline())


def test_a_server_that_takes_no_connection_is_given_up_on():
    with socket.create_server(("127.0.0.1", 0), backlog=0) as full, socket.create_connection(full.getsockname()):
        model = ServerModel(f"http://127.0.0.1:{full.getsockname()[1]}", patience=Patience(connect=0.1))
        with pytest.raises(Failed, match=r"could not be reached .timed out"):
            model.readings(PROMPT, GRAMMAR, Deadline())


def test_a_key_that_the_server_quotes_is_in_no_error(server):
    server.status, server.body = 404, "x" * 295 + " sesame-123"
    with pytest.raises(Failed, match="x •••") as failure:
        ServerModel(server.url, key="sesame-123").readings(PROMPT, GRAMMAR, Deadline())
    assert "ses" not in str(failure.value)


def test_stop_does_not_wait_for_the_keyring(server):
    server.key, deadline, thawed = "sesame", Deadline(), threading.Event()
    with pytest.raises(Stopped):
        ServerModel(server.url, find_key=lambda: deadline.stop.set() or thawed.wait()).stream(PROMPT, print, deadline)
    thawed.set()


@pytest.mark.parametrize(
    ("url", "is_exposed"),
    [("http://localhost", 0), ("http://[::1]:80/v1", 0), ("https://gpu.example", 0), ("http://me:pw@gpu.example", 1)],
)
def test_plain_http_beyond_this_machine_is_warned_of(url, is_exposed):
    notice = Address.parse(url).notice
    assert ("plain http" in notice, "pw@" in notice) == (is_exposed, False)


@pytest.fixture
def keyring(monkeypatch):
    def keychain(order, name, value=""):
        if "locked" in kept:
            raise Failed("The keyring is locked.", "keyring")
        if order != "get":
            kept[name] = value or None
        return kept.get(name)

    monkeypatch.setattr("desktop_agent.store.secrets._keychain", keychain)
    monkeypatch.delenv("DESKTOP_AGENT_SERVER_KEY", raising=False)
    return (kept := {})


@pytest.fixture
def call(home, keyring, monkeypatch, capsys):
    def command(*arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("sesame\n"))
        code, told = invoke(arguments), "".join(capsys.readouterr())
        assert "sesame" not in told
        return code, told

    return command


def test_a_server_is_set_shown_used_and_left(call, server, keyring, home):
    home.add("Downloads/a.pdf")
    server.key, server.body = "sesame", events('move(folder="Downloads", kind="pdf", to="Documents")')
    assert call("models", "server") == (0, "No server is used.\n")
    assert call("models", "server", f"{server.url}/v1", "--model", "big", "--key")[0] == 0
    code, told = call("run", "move the pdfs in Downloads to Documents", "--yes")
    assert (code, f"your server at {server.url}" in told, home.files()) == (0, True, ["Documents/a.pdf"])
    run_id = json.loads(call("runs", "list", "--json")[1])[0]["run_id"]
    for command in (("models", "list"), ("models", "list", "--json"), ("runs", "show", run_id), ("runs", "export")):
        assert f"your server at {server.url}" in call(*command)[1]
    assert not any(b"sesame" in each.read_bytes() for each in data_folder().rglob("*") if each.is_file())
    assert call("models", "server", "--off") == (0, "No server is used.\n")
    assert not any(keyring.values())


def test_a_key_goes_to_no_other_address(call, server):
    server.key = "sesame"
    call("models", "server", f"{server.url}/first", "--key")
    (data_folder() / "config.toml").write_text(f'[model]\nserver_url = "{server.url}/second"')
    assert "wants a key" in call("plan", "tidy up")[1]
    assert server.keys == [""]


def test_a_locked_keyring_matters_only_when_its_key_is_needed(call, server, keyring, monkeypatch):
    keyring["locked"], server.body = True, events("cannot()")
    assert call("models", "server", server.url, "--key")[0] == 1
    assert call("models", "server") == (0, "No server is used.\n")
    call("models", "server", server.url)
    assert call("plan", "fly me to Rome")[0] == 4
    server.key = "sesame"
    assert "keyring is locked" in call("plan", "fly me to Rome")[1]
    monkeypatch.setenv("DESKTOP_AGENT_SERVER_KEY", "sesame")
    assert call("plan", "fly me to Rome")[0] == 4
    assert call("models", "server", "--off")[0] == 0


@pytest.mark.parametrize("words", [["my server"], ["http://me:sesame@127.0.0.1"], ["--key"], ["--off", "--key"]])
def test_a_bad_address_is_not_kept(call, words):
    assert (call("models", "server", *words)[0], (data_folder() / "config.toml").exists()) == (2, False)
