"""The SDK's own client, against a real `desktop-agent mcp` process with the bare environment that clients give it."""

import json
import os
import subprocess
import sys
from functools import partial

import anyio
import pytest
from mcp import Client, StdioServerParameters

from desktop_agent.cli.commands import invoke
from desktop_agent.core.action import Grant
from tests.desktop.chores import eventually

COMMAND = [sys.executable, "-m", "desktop_agent", "mcp"]


@pytest.fixture
def command(home, capsys):
    def run(*arguments):
        invoke([*arguments, "--json"])
        return json.loads(capsys.readouterr().out)

    return run


def converse(talk, *options):
    env = {name: value for name, value in os.environ.items() if name.startswith(("DESKTOP_AGENT", "PYTHONPATH"))}

    async def connected():
        async with Client(StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], *options], env=env)) as client:
            await talk(client)

    anyio.run(connected)


async def until(condition):
    with anyio.fail_after(60):
        while not (found := condition()):
            await anyio.sleep(0.02)
    return found


def test_a_client_is_granted_approved_denied_and_stopped(agent, home, command):
    home.add("Documents/tax.txt", "Downloads/a.txt")
    command("permissions", "allow", "read", "--folder", "Downloads", "--client", "Ed")
    command("permissions", "allow", "wait", "--client", "ed")

    async def answered(client, answer, tool, **arguments):
        results = []

        async def call():
            results.append(await client.call_tool(tool, arguments))

        async with anyio.create_task_group() as group:
            group.start_soon(call)
            (waiting,) = await until(partial(command, "approvals", "list"))
            assert waiting["client"] == "ed"
            command(*answer, *[waiting["id"]] * (answer != ["stop"]))
        return results[0]

    async def talk(client):
        tools = {each.name: each for each in (await client.list_tools()).tools}
        assert (tools["move"].input_schema["required"], "remember" in tools) == (["to"], False)
        assert "Downloads/a.txt" in (await client.call_tool("read", {"name": "~/Downloads/a.txt"})).content[0].text
        assert "'to' is a required" in (await client.call_tool("move", {})).content[0].text

        for answer in (["approvals", "deny"], ["stop"]):
            refused = await answered(client, answer, "trash", folder="Documents")
            assert (refused.is_error, "tax" in refused.model_dump_json()) == (True, False)
        moved = await answered(client, ["approvals", "approve", "--always"], "move", folder="Documents", to="Music")
        assert moved.structured_content["files"] == [str(home / "Music/tax.txt")]

        for tool, arguments, going in (
            ("wait", {"time": "10 minutes"}, agent.runs.live),
            ("trash", {"folder": "Music"}, agent.runs.waiting),
        ):
            async with anyio.create_task_group() as group:
                group.start_soon(client.call_tool, tool, arguments)
                (run,) = await until(going)
                group.cancel_scope.cancel()
            await until(lambda run=run: agent.runs.status(run.id) == "stopped")

    converse(talk, "--client", "ed", "--wait", "600")
    assert {each["client"] for each in [*command("runs", "list"), *command("permissions", "list")]} == {"ed"}
    command("undo")
    assert home.files() == ["Documents/tax.txt", "Downloads/a.txt"]
    command("permissions", "remove", "wait", "--client", "ed")
    assert {each["skill"] for each in command("permissions", "list", "--client", "ed")} == {"move", "read"}


def test_with_no_answer_a_file_that_exists_looks_like_one_that_does_not(agent, home):
    home.add("Documents/tax.txt")
    agent.grants.put(Grant("allow"))

    async def talk(client):
        beats = []

        async def hear(progress, total, message):
            beats.append(message)

        there, absent = [
            await client.call_tool("read", {"name": f"~/Documents/{name}"}, progress_callback=hear)
            for name in ("tax.txt", "other.pdf")
        ]
        assert (there.is_error, there.content, len(set(beats))) == (True, absent.content, 1)
        assert "--client default" in there.content[0].text

    converse(talk, "--wait", "1.1")
    assert [each.status for each in agent.runs.newest()] == ["stopped"] * 2


def test_a_closed_pipe_stops_the_run_and_only_protocol_was_written(agent, home):
    agent.grants.put(Grant("allow", "wait", client="default"))
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "ed", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "wait", "arguments": {"time": "10 minutes"}}},
    ]
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        print(*(json.dumps({"jsonrpc": "2.0", **each}) for each in messages), sep="\n", file=server.stdin, flush=True)
        eventually(agent.runs.live)
        written = server.communicate()[0]
    assert {json.loads(line)["jsonrpc"] for line in written.splitlines()} == {"2.0"}
    assert [(each.status, each.client) for each in agent.runs.newest()] == [("stopped", "default")]
