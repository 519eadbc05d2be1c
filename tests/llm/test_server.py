import json
import socket
import threading
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

import pytest

from desktop_agent.app.config import Config, model_checks
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Stopped
from desktop_agent.core.model import Prompt, Reading
from desktop_agent.llm.server import ServerModel

PROMPT = Prompt("planner", "Q", "S", (("q", "a"),), max_tokens=9)
GRAMMAR = 'root ::= "hi"\n'


def events(*texts, finish="stop"):
    choices = [{"delta": {"content": text}} for text in texts] + [{"delta": {}, "finish_reason": finish}] * bool(finish)
    return "".join(f"data: {json.dumps({'choices': [choice]})}\n\n" for choice in choices) + "data: [DONE]\n\n"


@pytest.fixture
def server(serve):
    state = SimpleNamespace(status=200, kind="text/event-stream", body=events("h", "i"), on_request=lambda _: None)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            state.request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            state.path, state.headers = self.path, self.headers
            if state.on_request(self):
                return
            self.send_response(state.status)
            self.send_header("Content-Type", state.kind)
            self.end_headers()
            self.wfile.write(state.body.encode())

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
        ServerModel(server.url).readings(PROMPT, GRAMMAR, Deadline())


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


@pytest.mark.parametrize(("answer", "ok"), [("qz", True), ("Hello!", False)])
def test_doctor_notices_a_server_that_ignores_grammars(server, tmp_path, answer, ok):
    server.body = events(answer)
    assert [check[:2] for check in model_checks(Config(server_url=server.url), tmp_path)] == [("model server", ok)]
