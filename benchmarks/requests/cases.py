"""The case files that WRITING.md describes, and the home folder that each case starts from."""

import os
import zipfile
from collections.abc import Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from desktop_agent.core.names import FOLDER_WORDS

NOW = datetime(2026, 6, 17, 12)
Group = Literal["ordinary", "hard", "chinese", "described"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class File(_Strict):
    days: float = 1
    kb: float = 1
    text: str | None = None
    zip: list[str] | None = None


class Case(_Strict):
    group: Group
    request: str
    tree: Mapping[str, File]
    moved: Mapping[str, str] = {}
    copied: Mapping[str, str | list[str]] = {}
    trashed: list[str] = []
    folders: list[str] = []
    written: Mapping[str, list[str]] = {}
    zipped: Mapping[str, list[str]] = {}
    unzipped: Mapping[str, str] = {}
    says: list[str] = []
    omits: list[str] = []
    outcome: Literal["question", "answer"] | None = None
    skills: list[str] = []
    calls: list[dict[str, dict[str, str]]] = []


def load(name: str) -> list[Case]:
    """A set's folder, or one writer's file, relative to this folder."""
    path = Path(__file__).parent / name
    writers = [yaml.safe_load(file.read_bytes()) for file in (sorted(path.glob("*.yaml")) if path.is_dir() else [path])]
    return [Case(tree=writer["tree"], **case) for writer in writers for case in writer["cases"]]


def plant(tree: Mapping[str, File], home: Path) -> None:
    """Each file starts with its own path, so that it can be told apart wherever it ends up."""
    for name in FOLDER_WORDS:
        (home / name).mkdir(parents=True)
    for name, file in tree.items():
        path = home / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if file.zip is not None:
            with zipfile.ZipFile(path, "w") as archive:
                archive.comment = name.encode()
                for member in file.zip:
                    archive.writestr(member, f"{name} {member}")
        elif file.text is not None:
            path.write_text(file.text, "utf-8")
        elif not name.endswith("/"):
            path.write_bytes(f"{name}\n".encode().ljust(min(round(file.kb * 1000), 4000)) if file.kb else b"")
            os.truncate(path, max(path.stat().st_size, round(file.kb * 1000)))
    for name, file in tree.items():
        moment = (NOW - timedelta(days=file.days)).timestamp()
        os.utime(home / name, (moment, moment))
