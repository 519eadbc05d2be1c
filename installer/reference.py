"""Writes docs/reference.md from the declarations of commands, settings and skills: `python -m installer.reference`."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

import typer

from desktop_agent.app.config import RANGES, Config
from desktop_agent.app.mcp_client.settings import Server
from desktop_agent.cli.commands import COMMANDS, command_line
from desktop_agent.core.action import Effect
from desktop_agent.core.homes import bundled
from desktop_agent.core.skill import Param, ParamType, Skill
from desktop_agent.llm.catalog import catalog
from desktop_agent.llm.engine import ROLES
from desktop_agent.llm.exchange import Patience
from desktop_agent.skills import with_blocks
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.library import Library
from desktop_agent.skills.selection import Selection

PAGE = Path(__file__).parents[1] / "docs/reference.md"

_EFFECTS: dict[Effect, str] = {
    "read": "Reads files",
    "write": "Makes, changes or moves files. Can be undone",
    "trash": "Moves files to the trash. Can be undone",
    "see": "Reads a window, the screen or the clipboard",
    "control": "Sends clicks and keys to an app",
    "launch": "Opens an app, a file, an address or a mail draft",
    "clipboard": "Changes the clipboard",
    "notify": "Shows a notification",
    "call": "Calls a tool of an MCP server",
}
_TYPES: dict[ParamType, str] = {
    "words": "Plain text. The planner can only copy it from the request",
    "text": "Plain text, or the text that an earlier step gave",
    "place": "A name or a path, or the folder of an earlier step",
    "file": "A name or a path, or the one file of an earlier step",
    "earlier": "The files of an earlier step: `$1` in a plan, `{id}` in a saved skill",
    "kind": "A group of file types, or an extension",
    "keys": "A key or a chord, such as `ctrl+s`",
    "choice": "One of the values that are listed",
    "number": "A whole number",
    "flag": "Yes or no",
}


def page() -> str:
    blocks = [
        "# Reference",
        "Generated from the code by `python -m installer.reference`. Do not edit it: a test fails when the two differ.",
        "[Commands](#commands) · [Settings](#settings) · [Built-in skills](#built-in-skills) · "
        "[Building blocks](#building-blocks) · [Shipped saved skills](#shipped-saved-skills)",
        *_commands(),
        *_settings(),
        *_skills(),
    ]
    return "\n\n".join(blocks) + "\n"


def commands() -> dict[str, Any]:
    """Typer's commands, whose class it does not export, by their whole names, such as `jobs add`."""
    found: dict[str, Any] = {}
    for name in COMMANDS:
        root: Any = typer.main.get_command(command_line(name))
        command = root.commands[name]
        found |= {f"{name} {key}".strip(): each for key, each in getattr(command, "commands", {"": command}).items()}
    return found


def settings() -> list[tuple[str, str, str, str]]:
    """Section, key, default and meaning. A test holds the keys to those that `parse_config` takes."""
    usual = Config()
    resources, kept = usual.resources, usual.retention
    keys = {name: _toml("+".join(chord).replace(" ", "space")) for name, chord in vars(usual.hotkeys).items()}
    role, server = "model.ROLE", "mcp.servers.NAME"
    return [
        ("model", "name", f"{_toml(catalog().default)}, or a shipped adapter's base", "The model of every role"),
        ("model", "threads", "One for each physical core, at most 8", "Lower it to leave cores free for other apps"),
        ("model", "context", _toml(resources.context), "The most tokens in a prompt and reply, if the model allows"),
        ("model", "gpu_layers", "As many as fit", "How many layers go to [the GPU](models.md#gpu)"),
        ("model", "thinking_tokens", _toml(resources.thinking_tokens), "The longest [thought](models.md#thinking)"),
        ("model", "server_url", "", "The address of [your own server](models.md#your-own-server)"),
        ("model", "server_model", "", "The model to ask that server for"),
        ("model", "server_seconds", _toml(Patience.first_token), "How long it may take to begin an answer"),
        ("model", "unload_minutes", _toml(usual.unload_minutes), "How long the service keeps an idle model"),
        (role, "name", "", "That role's model, in place of `[model] name`"),
        (role, "adapter", "The shipped one", 'A file, relative to `config.toml`, or `"none"`'),
        ("files", "encodings", _toml(usual.encodings), "The encodings that a text file may be in"),
        ("keys", "stop", keys["stop"], "[Stops](security.md#stopping-and-taking-over) every run"),
        ("keys", "carry_on", keys["carry_on"], "Lets a paused run carry on"),
        ("keys", "quick_bar", keys["quick_bar"], "Opens [the quick bar](using.md#the-quick-bar) over any app"),
        ("history", "pictures", _toml(kept.pictures), "Keep a picture of the window after each input"),
        ("history", "days", _toml(kept.days), "How long pictures, and the copies that undo needs, are kept"),
        ("history", "megabytes", _toml(kept.megabytes), "How much is kept of each of those two"),
        (server, "command", "", "The program of [an MCP server](mcp.md#use-a-servers-tools). Required"),
        (server, "args", "", "Its arguments"),
        (server, "env", "", "Its environment variables"),
        (server, "tools", "", "Your own description of each tool"),
        (server, "seconds", _toml(Server.seconds), "The time limit for one call"),
    ]


def _commands() -> Iterator[str]:
    yield "## Commands"
    yield (
        "Each follows `desktop-agent`, and takes `--json` and `--help`. With no command, it opens the window, or\n"
        "prints the help if there is no display. `--version` prints the version. [Scripting](commands.md) has the\n"
        "exit codes and the JSON."
    )
    groups: dict[str, list[tuple[str, str, str]]] = {}
    for name, command in commands().items():
        shown = [each for each in command.params if not each.hidden]
        usage = " ".join([name, *(_argument(each) for each in shown if each.param_type_name == "argument")])
        details = [_option(each, command) for each in shown if each.param_type_name == "option" or each.help]
        rows = groups.setdefault(name.rpartition(" ")[0], [])
        rows.append((f"`{usage}`", " ".join(command.help.split()), "<br>".join(details)))
    for group, rows in groups.items():
        if group:
            yield f"### desktop-agent {group}"
            yield COMMANDS[group][1]
        yield _table(("Command", "Does", "Arguments and flags"), rows)


def _argument(param: Any) -> str:
    name: str = param.metavar or param.name.upper()
    return name if param.required or name.startswith("[") else f"[{name}]"


def _option(param: Any, command: Any) -> str:
    if param.param_type_name == "argument":
        return f"`{_argument(param).strip('[]')}` {param.help}"
    spelling = ", ".join(param.opts + param.secondary_opts)
    if not param.is_flag:
        choices = re.search(r"[<\[]([\w|]+\|\w+)[>\]]", param.get_help_record(command.context_class(command))[0])
        spelling += f" {param.metavar or (choices[1] if choices else param.name.upper())}"
    default = f"Default: `{param.default}`." if param.default else ""
    return " ".join(filter(None, [f"`{spelling}`", param.help, default, "Required." * param.required]))


def _settings() -> Iterator[str]:
    yield "## Settings"
    yield (
        "`config.toml` is in [the data folder](commands.md#where-things-are-kept), and need not exist. The window's\n"
        f"Settings page edits it and keeps its comments. A ROLE is one of {_listed(ROLES)}."
    )
    rows = (
        (f"`[{section}] {key}`", default, "{:,} to {:,}".format(*RANGES[key]) if key in RANGES else "", meaning)
        for section, key, default, meaning in settings()
    )
    yield _table(("Key", "Default", "Range", "Meaning"), rows)


def _skills() -> Iterator[str]:
    skills = sorted(with_blocks().values(), key=lambda each: each.name)
    planned = [each for each in skills if each.is_planned]
    yield "## Built-in skills"
    yield "You ask for these in words, and a [saved skill](skills.md) can call them."
    yield " · ".join(f"[{each.name}](#{each.name})" for each in planned)
    yield "A skill's effects are what [permissions](security.md#permissions) rule on."
    yield _table(("Effect", "Means"), ((f"`{each}`", _EFFECTS[each]) for each in get_args(Effect)))
    yield "Below, a parameter in bold is required, and a list takes several values."
    yield _table(("Type", "Takes"), ((each, _TYPES[each]) for each in get_args(ParamType)))
    selection = [each for each in with_blocks()["find"].params if each.group]
    yield "### The selection"
    yield f"Skills that [choose files](files.md#choosing-files) share these parameters: {_params(selection)}."
    yield from map(_skill, planned)
    yield "## Building blocks"
    yield "Only saved skills call these. `act` and `shows` are what [their steps in a window](skills.md#steps) become."
    yield from (_skill(each) for each in skills if not each.is_planned)
    yield "## Shipped saved skills"
    yield "`skills show NAME` prints one. [Writing a skill](skills.md#the-shipped-skills) has their limits."
    library = Library(bundled("skills"))
    for file in library.files().values():
        saved = library.read(file)
        yield _saved(saved, library.skill(saved))


def _skill(skill: Skill) -> str:
    own = [each for each in skill.params if skill.records.get(each.group) is not Selection]
    params = ["[the selection](#the-selection)" * (Selection in skill.records.values()), _params(own)]
    contract = [
        f"Effects: {_listed(sorted(skill.effects)) or 'none'}.",
        f"Gives {skill.gives}.",
        f"Time limit: {_duration(skill.seconds)}.",
        "Safe to repeat." if skill.repeatable else "Not safe to repeat.",
        f"Falls back on `{skill.fallback}`." * bool(skill.fallback),
    ]
    lines = [
        f"Parameters: {', '.join(filter(None, params)) or 'none'}.",
        " ".join(contract).strip(),
        *(f"“{request}” → `{plan}`" for request, plan in skill.examples),
    ]
    return _entry(skill.name, skill.description, lines)


def _saved(saved: Saved, skill: Skill) -> str:
    params = [
        _param(name, _listed(each.choices) or each.type, each.default is None, each.default)
        for name, each in saved.params.items()
    ]
    lines = [
        f"Parameters: {', '.join(params) or 'none'}.",
        f"Effects: {_listed(sorted(skill.effects))}.",
        ", ".join(f"“{each}”" for each in saved.examples),
    ]
    return _entry(saved.name, saved.description, lines)


def _entry(name: str, description: str, lines: Iterable[str]) -> str:
    return f"### {name}\n\n{description}.\n\n" + "\n".join(f"- {line}" for line in lines)


def _params(params: Iterable[Param]) -> str:
    return ", ".join(
        _param(each.name, (_listed(each.choices) or each.type) + " list" * each.repeats, each.required)
        for each in params
    )


def _param(name: str, type_: str, is_required: bool, default: str | None = None) -> str:
    bold = "**" * is_required
    return f"{bold}`{name}`{bold} ({type_}{f'; default `{default}`' * bool(default)})"


def _duration(seconds: float) -> str:
    return f"{seconds / 60:g} min" if seconds >= 120 and seconds % 60 == 0 else f"{seconds:g} s"


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{each}`" for each in names)


def _toml(value: object) -> str:
    return f"`{json.dumps(value)}`"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
