"""The commands and flags are a promise to scripts, and each explains itself.

Each line of released.txt is a command that has been released, with its arguments and its flags. A flag that takes a
value ends in `=`.
"""

from collections import Counter
from pathlib import Path

import pytest
import typer

from desktop_agent.cli.commands import COMMANDS, command_line, invoke
from desktop_agent.cli.output import emit


@pytest.fixture(scope="module")
def commands():
    found = {}
    for name in COMMANDS:
        command = typer.main.get_command(command_line(name)).commands[name]
        found |= {f"{name} {key}": each for key, each in getattr(command, "commands", {}).items()} or {name: command}
    return found


def words(param):
    if param.param_type_name == "option":
        return [flag + "=" * (not param.is_flag) for flag in (*param.opts, *param.secondary_opts)]
    return [("ARG" if param.required else "[ARG]") + "..." * (param.nargs == -1)]


def test_every_released_command_takes_what_it_did(commands):
    for line in Path(__file__).with_name("released.txt").read_text("utf-8").splitlines():
        name, _, released = line.partition(":")
        taken = Counter(word for param in commands[name].params for word in words(param))
        old = Counter(released.split())
        assert not old - taken, f"{name} no longer takes it"
        assert not [word for word in taken - old if word.startswith("ARG")], f"{name} now needs more"


def test_every_command_argument_and_flag_has_help(commands):
    assert [name for name, each in commands.items() if not each.help] == []
    assert [(name, param.name) for name, each in commands.items() for param in each.params if not param.help] == []


@pytest.mark.parametrize("line", ["jobs", "models", "jobs add", "run"])
def test_a_line_that_falls_short_points_to_its_own_help(home, capsys, line):
    assert invoke(line.split()) == 2
    assert capsys.readouterr().err.endswith(f"See `desktop-agent {line} --help`.\n")


def test_the_list_of_commands_cuts_no_summary_short(home, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert invoke(["--help"]) == 0
    assert "..." not in capsys.readouterr().out.partition("Commands:")[2]


def test_json_holds_for_one_command_alone(home, capsys):
    assert invoke(["runs", "list", "--json"]) == 0
    emit([], "plain")
    assert capsys.readouterr().out == "[]\nplain\n"
