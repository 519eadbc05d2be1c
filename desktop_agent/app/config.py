"""The settings in config.toml, and the model that they choose."""

import codecs
import os
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from desktop_agent.app.mcp_client.settings import NAME, Server
from desktop_agent.core import unicode
from desktop_agent.core.errors import BadUsage, Question
from desktop_agent.core.model import Role
from desktop_agent.core.screen import Chord, Hotkeys
from desktop_agent.desktop import keys as key_names
from desktop_agent.llm.adapters import read_adapter, shipped_adapter
from desktop_agent.llm.address import Address
from desktop_agent.llm.catalog import ModelName, catalog
from desktop_agent.llm.checks import Check, engine_checks, server_check
from desktop_agent.llm.engine import ROLES, Choice, Engine
from desktop_agent.llm.exchange import Patience
from desktop_agent.llm.library import to_stderr
from desktop_agent.llm.messages import Resources
from desktop_agent.llm.server import ServerModel
from desktop_agent.store.attachments import Retention
from desktop_agent.store.secrets import ServerKey

FILE = "config.toml"
_MODEL_KEYS = (
    "name",
    "threads",
    "context",
    "gpu_layers",
    "thinking_tokens",
    "server_url",
    "server_model",
    "server_seconds",
    "unload_minutes",
    *ROLES,
)
_SLIPS = {
    "^```": "Take out the ``` lines that came with the pasted text.",
    "[\u00a0\u3000]": "That line has a no-break or a wide space, as pasted text may. Type a plain one.",
    "[“”‘’]": "That line has curly quotes. Type straight ones.",
    r'"[^"]*\\': "Put a path with backslashes in single quotes.",
}
"""What an editor or a paste leaves behind, of which the parser's own words give no hint."""
RANGES = {
    "threads": (1, 512),
    "context": (256, 2**24),
    "gpu_layers": (0, 9999),
    "thinking_tokens": (0, 8192),
    "server_seconds": (1, 600),
    "unload_minutes": (1, 10**6),
    "seconds": (1, 3600),
    "days": (1, 36500),
    "megabytes": (1, 10**7),
}


@dataclass(frozen=True)
class RoleSettings:
    model: ModelName | None = None
    adapter: Path | Literal["none"] | None = None
    """None leaves the choice to us."""


@dataclass(frozen=True)
class Config:
    model: ModelName | None = None
    """For each role that names none of its own."""
    roles: Mapping[Role, RoleSettings] = field(default_factory=dict)
    resources: Resources = field(default_factory=Resources)
    server_url: str = ""
    server_model: str = ""
    server_seconds: int | None = None
    """How long the server may take to begin an answer."""
    unload_minutes: int = 5
    """How long the service keeps a model that is not being used."""
    encodings: tuple[str, ...] = ("utf_8", "utf_16", "gb18030", "cp1252")
    hotkeys: Hotkeys = field(default_factory=Hotkeys)
    retention: Retention = field(default_factory=Retention)
    servers: Mapping[str, Server] = field(default_factory=dict)
    """The MCP servers whose tools are skills."""

    @property
    def server(self) -> Address | None:
        return Address.parse(self.server_url) if self.server_url else None

    def choices(self) -> dict[Role, Choice]:
        """What each role runs on; nothing when a server does the work."""
        return {} if self.server_url else {role: self._choice(role) for role in ROLES}

    def needed_models(self) -> list[ModelName]:
        return list(dict.fromkeys(choice.model for choice in self.choices().values()))

    def _choice(self, role: Role) -> Choice:
        own = self.roles.get(role, RoleSettings())
        if isinstance(own.adapter, Path):
            adapter = read_adapter(own.adapter)
            return Choice(own.model or adapter.base, adapter)
        chosen = own.model or self.model
        shipped = None if own.adapter == "none" else shipped_adapter(role)
        if shipped and (not chosen or chosen.family == shipped.base.family):
            return Choice(chosen or shipped.base, shipped)
        return Choice(chosen or ModelName.parse(catalog().default))


def load_config(data_folder: Path) -> Config:
    file = data_folder / FILE
    return parse_config(read_config(file), file)


def open_model(config: Config, models_folder: Path, say: Callable[[str], None] = to_stderr) -> Engine | ServerModel:
    """Loads nothing, and misses nothing, until the model is first used."""
    if config.server:
        key = os.environ.get("DESKTOP_AGENT_SERVER_KEY", "").strip()
        find_key = None if key else ServerKey(str(config.server)).value
        patience = Patience(config.server_seconds or Patience.first_token)
        budget = config.resources.thinking_tokens
        return ServerModel(config.server_url, config.server_model, key, find_key, patience, say, budget)
    return Engine(models_folder, config.choices(), config.resources, say)


def model_checks(config: Config, models_folder: Path) -> list[Check]:
    """Each ability, whether it works, and a detail or how to mend it."""
    try:
        model = open_model(config, models_folder)
    except BadUsage as error:
        return [("adapter", False, str(error))]
    if isinstance(model, ServerModel):
        return [server_check(model)]
    with model:
        return list(engine_checks(model, models_folder))


def read_config(file: Path) -> str:
    try:
        return unicode.decoded(file.read_bytes()).replace("\r\n", "\n")
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise BadUsage(f"Could not read {file}: {error.strerror}.", "settings") from error
    except UnicodeDecodeError as error:
        raise BadUsage(f"{file} is not UTF-8 text. Save it as UTF-8.", "settings") from error


def parse_config(text: str, file: Path) -> Config:
    try:
        top = _Table("", tomllib.loads(text), ("model", "files", "keys", "history", "mcp"))
        model = top.table("model", _MODEL_KEYS)
        thinking_tokens = model.number("thinking_tokens")
        return Config(
            model=model.model("name"),
            roles={role: _role(model.table(role, ("name", "adapter")), file.parent) for role in ROLES},
            resources=Resources(
                threads=model.number("threads"),
                context=model.number("context") or Resources.context,
                gpu_layers=model.number("gpu_layers"),
                thinking_tokens=Resources.thinking_tokens if thinking_tokens is None else thinking_tokens,
            ),
            server_url=model.url("server_url"),
            server_model=model.text("server_model"),
            server_seconds=model.number("server_seconds"),
            unload_minutes=model.number("unload_minutes") or Config.unload_minutes,
            encodings=top.table("files", ("encodings",)).encodings("encodings") or Config.encodings,
            hotkeys=_hotkeys(top.table("keys", ("stop", "carry_on", "quick_bar"))),
            retention=_retention(top.table("history", ("days", "megabytes", "pictures"))),
            servers=_servers(top.table("mcp", ("servers",)).table("servers", None)),
        )
    except tomllib.TOMLDecodeError as error:
        raise BadUsage(f"{file}: {error}{_slip(text, error)}", "settings") from error
    except BadUsage as error:
        raise BadUsage(f"{file}: {error}", "settings") from error


def _slip(text: str, error: tomllib.TOMLDecodeError) -> str:
    found = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(found[1]) - 1 if found else -1]
    return next((f". {advice}" for pattern, advice in _SLIPS.items() if re.search(pattern, line)), "")


def is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and " " not in url)
    except ValueError:
        return False


def _hotkeys(table: "_Table") -> Hotkeys:
    hotkeys = Hotkeys(**{name: table.chord(name) or default for name, default in vars(Hotkeys()).items()})
    if hotkeys.stop[-1] == hotkeys.carry_on[-1]:
        raise BadUsage("[keys] stop and carry_on must end in different keys.")
    # Settings that are older than the quick bar may have taken its default, and must still load.
    if table.text("quick_bar") and (purpose := hotkeys.shadowing(hotkeys.quick_bar)):
        raise BadUsage(f"[keys] quick_bar clashes with the {purpose} key. Choose other keys.")
    return hotkeys


def _retention(table: "_Table") -> Retention:
    days, megabytes = table.number("days"), table.number("megabytes")
    return Retention(days or Retention.days, megabytes or Retention.megabytes, table.flag("pictures"))


def _servers(table: "_Table") -> dict[str, Server]:
    found = {}
    for name in table.names():
        if not NAME.fullmatch(name):
            raise table.wrong(name, "cannot name a server. Use a letter, then up to 23 letters, digits and dashes")
        one = table.table(name, ("command", "args", "env", "tools", "seconds"))
        if not (command := one.text("command").strip()):
            raise one.wrong("command", 'is missing. Name the program that starts the server, as command = "PROGRAM"')
        env, tools = one.table("env", None), one.table("tools", None)
        found[name] = Server(
            name,
            command,
            one.texts("args"),
            {key: env.text(key) for key in env.names()},
            {key: " ".join(tools.text(key).split())[:200] for key in tools.names()},
            one.number("seconds") or Server.seconds,
        )
    return found


def _role(table: "_Table", folder: Path) -> RoleSettings:
    adapter = table.text("adapter")
    if adapter.lower() == "none":
        return RoleSettings(table.model("name"), "none")
    file = folder / os.path.expanduser(adapter)  # noqa: PTH111 (never raises)
    return RoleSettings(table.model("name"), file if adapter else None)


class _Table:
    def __init__(self, name: str, values: Mapping[str, Any], keys: Sequence[str] | None) -> None:
        """With no `keys`, the user chooses them."""
        self._name = name
        self._values = values
        for key in values:
            if keys is not None and key not in keys:
                raise self.wrong(key, f"is not a setting. The choices are {', '.join(keys)}")

    def names(self) -> list[str]:
        return [*self._values]

    def table(self, key: str, keys: Sequence[str] | None) -> "_Table":
        name = f"{self._name}.{key}".lstrip(".")
        if not isinstance(values := self._values.get(key, {}), dict):
            raise self.wrong(key, f"must be a section, written as [{name}]")
        return _Table(name, values, keys)

    def text(self, key: str) -> str:
        if not isinstance(value := self._values.get(key, ""), str):
            raise self.wrong(key, "must be text in quotes")
        return value

    def texts(self, key: str) -> tuple[str, ...]:
        values = self._values.get(key, [])
        if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
            raise self.wrong(key, 'must be a list of texts in quotes, such as ["--folder", "Notes"]')
        return tuple(values)

    def number(self, key: str) -> int | None:
        least, most = RANGES[key]
        value: int | None = self._values.get(key)
        if value is not None and (type(value) is not int or not least <= value <= most):
            quoted = ", without quotes" * isinstance(self._values[key], str)
            raise self.wrong(key, f"must be a whole number from {least} to {most}{quoted}")
        return value

    def flag(self, key: str) -> bool:
        if not isinstance(value := self._values.get(key, False), bool):
            raise self.wrong(key, "must be true or false")
        return value

    def chord(self, key: str) -> Chord | None:
        if not (text := self.text(key)):
            return None
        try:
            return key_names.hotkey(text)
        except Question as error:
            raise self.wrong(key, f"will not do: {error}".rstrip(".")) from None

    def model(self, key: str) -> ModelName | None:
        return ModelName.parse(text) if (text := self.text(key)) else None

    def url(self, key: str) -> str:
        if (url := self.text(key)) and not is_address(url):
            raise self.wrong(key, 'must be an address such as "http://127.0.0.1:8080"')
        return url

    def encodings(self, key: str) -> tuple[str, ...]:
        if key not in self._values:
            return ()
        names = self._values[key]
        if not names or not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise self.wrong(key, 'must be a list such as ["utf_8", "cp1252"]')
        for name in names:
            try:
                "a".encode(name)
            except (LookupError, ValueError):
                raise self.wrong(key, f"holds {name!r}, which is not a text encoding") from None
        return tuple(codecs.lookup(name).name.replace("-", "_") for name in names)

    def wrong(self, key: str, problem: str) -> BadUsage:
        return BadUsage(f"[{self._name}] {key} {problem}." if self._name else f"{key} {problem}.")
