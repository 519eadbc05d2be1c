"""LoRA adapters: a GGUF file, and beside it a JSON file that says what it learned and on which base model."""

import json
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import bundled
from desktop_agent.core.model import Role, Training
from desktop_agent.llm.catalog import ModelName


@dataclass(frozen=True)
class Adapter:
    file: Path
    base: ModelName
    training: Training
    sha256: str = ""
    """Of the file as it was trained, if its description gives that."""


def read_adapter(file: Path) -> Adapter:
    if not file.is_file():
        raise BadUsage(f"There is no adapter at {file}.")
    card = file.with_suffix(".json")
    try:
        described = json.loads(card.read_bytes())
    except (OSError, ValueError) as error:
        raise BadUsage(f"The adapter {file} needs a readable {card.name} beside it: {error}") from error
    match described:
        case {"base": str(base), "skills": dict(skills), "doubt": int(doubt) | float(doubt)}:
            training = Training(skills, float(doubt))
            return Adapter(file.absolute(), ModelName.parse(base), training, str(described.get("sha256", "")))
    raise BadUsage(f'{card} must hold "base" (a model), "skills" (names with fingerprints) and "doubt" (a number).')


def shipped_adapter(role: Role) -> Adapter | None:
    file = bundled("models") / "adapters" / f"{role}.gguf"
    return read_adapter(file) if file.is_file() else None
