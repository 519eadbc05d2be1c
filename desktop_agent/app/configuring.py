"""Changes to config.toml. They keep its comments, and none is written unless the result loads."""

import os
import tomllib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Literal

from desktop_agent.app.config import FILE, Config, parse_config, read_config
from desktop_agent.app.models.stock import untrained_roles
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.core.job import Job
from desktop_agent.core.model import Role
from desktop_agent.core.screen import Chord, Hotkeys
from desktop_agent.llm.catalog import ModelName, catalog
from desktop_agent.llm.engine import ROLES

Values = Mapping[str, str | int | bool | None]
"""None takes a key out, which leaves its default."""


def change(data_folder: Path, section: str, values: Values) -> Config:
    def edit(settings: dict[str, Any]) -> None:
        for key, value in values.items():
            if value is not None and section not in settings:
                settings[section] = {key: value}
            elif value is not None:
                settings[section][key] = value
            elif key in settings.get(section, {}):
                del settings[section][key]

    return _edit(data_folder, edit)


def choose_model(data_folder: Path, model: ModelName | None, role: Role | None) -> Config:
    """Sets the model of one role, or of all. No model means the default."""
    return _edit(data_folder, partial(_set_model, model=model, role=role))


def choose_reader(data_folder: Path, model: ModelName) -> Config:
    """Gives it the roles that have no adapter, and the rest to the trained model."""

    def edit(settings: dict[str, Any]) -> None:
        _set_model(settings, None, None)
        for role in untrained_roles() if str(model) != catalog().default else ():
            _set_model(settings, model, role)

    return _edit(data_folder, edit)


def choose_keys(data_folder: Path, purpose: str, chord: Chord) -> Config:
    written = "+".join("space" if key == " " else key for key in chord)
    return change(data_folder, "keys", {purpose: None if chord == getattr(Hotkeys, purpose) else written})


def clash(
    hotkeys: Hotkeys, purpose: str, chord: Chord, jobs: Iterable[Job]
) -> Literal["run", "quick_bar"] | Job | None:
    """What stands in the way of giving that chord to that purpose. "run" is the stop key or the carry-on key."""
    wanted = replace(hotkeys, **{purpose: chord})
    if purpose == "quick_bar":
        taken = (job for job in jobs if job.order.hotkey == chord)
        return "run" if wanted.shadowing(chord) else next(taken, None)
    if wanted.stop[-1] == wanted.carry_on[-1]:
        return "run"
    alone = Hotkeys(chord, chord)
    if alone.shadowing(wanted.quick_bar):
        return "quick_bar"
    return next((job for job in jobs if alone.shadowing(job.order.hotkey)), None)


def reset(data_folder: Path) -> Path:
    """Moves the file aside, which leaves the defaults, and says where to."""
    copies = (data_folder / f"config.old{number if number > 1 else ''}.toml" for number in count(1))
    return (data_folder / FILE).rename(next(each for each in copies if not os.path.lexists(each)))


def _edit(data_folder: Path, edit: Callable[[dict[str, Any]], None]) -> Config:
    import tomlkit

    file = data_folder / FILE
    text = read_config(file)
    parse_config(text, file)
    document, wanted = tomlkit.parse(text), tomllib.loads(text)
    edit(document)
    edit(wanted)
    text = tomlkit.dumps(document)
    if _filled(tomllib.loads(text)) != _filled(wanted):  # tomlkit misplaces a new section among dotted keys.
        raise BadUsage(f"{file} is laid out in a way that cannot be edited safely. Make the change there by hand.")
    config = parse_config(text, file)
    draft = file.resolve().with_name(f"{FILE}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(file.resolve())
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Failed(f"Could not write {file}: {error.strerror}.") from error
    return config


def _set_model(settings: dict[str, Any], model: ModelName | None, role: Role | None) -> None:
    # Each change starts from the top, because tomlkit hands out copies of sections that are spread over the file.
    for name in [role] if role else ROLES:
        for key in ("name", "adapter"):  # An adapter fits only the model that it was set with.
            if key in settings.get("model", {}).get(name, {}):
                del settings["model"][name][key]
    if not role and "name" in settings.get("model", {}):
        del settings["model"]["name"]
    if model:
        own = {"name": str(model)}
        if "model" not in settings:
            settings["model"] = {role: own} if role else own
        elif not role:
            settings["model"]["name"] = str(model)
        elif role in settings["model"]:
            settings["model"][role]["name"] = str(model)
        else:
            settings["model"][role] = own


def _filled(settings: dict[str, Any]) -> dict[str, Any]:
    """Without empty sections, which mean nothing."""
    inner = {key: _filled(value) if isinstance(value, dict) else value for key, value in settings.items()}
    return {key: value for key, value in inner.items() if value != {}}
