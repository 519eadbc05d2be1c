"""Gathers wheels, models, their licences and checksums into a folder that installs with no network."""

import argparse
import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from importlib.metadata import PathDistribution, distributions
from pathlib import Path
from zipfile import Path as InZip
from zipfile import ZipFile

from desktop_agent.app.config import Config
from desktop_agent.app.models import stock
from desktop_agent.core.errors import AgentError, BadUsage, Failed
from desktop_agent.core.homes import models_folder
from desktop_agent.llm.library import Library, to_stderr

HERE = Path(__file__).resolve().parent
UNDER_GPL = ("mouseinfo", "pymsgbox", "python3_xlib")
"""pyautogui asks for these. The first two go unused, and python-xlib, under the LGPL, stands in for the last."""
_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON_TEXTS = ("Apache-2.0", "GPL-3", "LGPL-2.1", "LGPL-3", "MPL-2.0")
"""The models and some wheels come without the text of their licence. The LGPL's refers to the GPL's."""
Row = tuple[str, str, str]


def gather_wheels(folder: Path, llama: Path, python: str | None) -> None:
    """For this environment's own Python, they have the versions that are in use here."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as pins:
        if not python:
            print(*{f"{each.name}=={each.version}" for each in distributions()}, sep="\n", file=pins, flush=True)
        pip = [sys.executable, "-I", "-m", "pip", "--disable-pip-version-check", "--python", python or sys.executable]
        wanted = ["--use-pep517", "-c", pins.name, str(HERE.parent), str(llama), "python-xlib", "pip"]
        if subprocess.run([*pip, "wheel", "-q", "-w", folder, *wanted], stdout=sys.stderr).returncode:
            raise Failed("pip could not gather the wheels; the reason is above.")
    for wheel in folder.iterdir():
        if wheel.name.lower().partition("-")[0] in UNDER_GPL:
            wheel.unlink()


def gather_models(folder: Path, more: Sequence[str]) -> list[Row]:
    library, rows = Library(models_folder()), []
    folder.mkdir()
    for model in dict.fromkeys([*map(library.fetch, Config().needed_models()), *map(library.add, more)]):
        shutil.copyfile(library.path(model), folder / model.file)
        rows.append((f"models/{model.file}", model.entry.licence if model.entry else "Ask its publisher", ""))
    for small in stock.searchers():
        small.fetch(to_stderr)
        shutil.copytree(small.folder, folder / small.name)
        rows.append((f"models/{small.name}", small.licence, ""))
    return rows


def licence_of(wheel: Path) -> Row:
    """As its own metadata declares, in whichever of three ways."""
    with ZipFile(wheel) as archive:
        (info,) = (each for each in InZip(archive).iterdir() if each.name.endswith(".dist-info"))
        metadata = PathDistribution(info).metadata
        notices = [name for name in archive.namelist() if _NOTICE.search(name) and not name.endswith(("/", ".py"))]
    classes = [each.rpartition(" :: ")[2] for each in metadata.get_all("Classifier", []) if each.startswith("License")]
    words = " ".join(metadata.get_all("License", []))
    declared = metadata.get_all("License-Expression") or ([words] if 0 < len(words) < 80 else classes)
    return f"wheels/{wheel.name}", " or ".join(declared), ", ".join(notices[:3]) + " and more" * (len(notices) > 3)


def write_licences(bundle: Path, rows: Sequence[Row]) -> None:
    table = [("File", "Licence", "Notices inside it"), ("---", "---", "---"), *rows]
    lines = [
        "# Licences\n",
        "Each is as its publisher declares it. A wheel's own notices also cover the libraries that are built into it.",
        "What is under the LGPL is a wheel, or a shared library inside one, and you may replace it.\n",
        *(f"| {' | '.join(row)} |" for row in table),
    ]
    (bundle / "LICENCES.md").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (bundle / "licences").mkdir()
    for text in (Path("/usr/share/common-licenses", name) for name in _COMMON_TEXTS):
        if text.is_file():
            shutil.copyfile(text, bundle / "licences" / text.name)
        else:
            to_stderr(f"There is no {text}. Add that licence's text to licences/ before you pass the bundle on.")


def checksums(bundle: Path) -> Iterator[str]:
    for path in sorted(each for each in bundle.rglob("*") if each.is_file()):
        with path.open("rb") as file:
            yield f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {path.relative_to(bundle)}\n"


def build(target: Path, llama: Path, python: str | None, models: Sequence[str]) -> None:
    """The folder appears whole or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=f".{target.name}.") as work:
        (bundle := Path(work, "bundle")).mkdir()
        rows = gather_models(bundle / "models", models)
        to_stderr("Gathering the wheels.")
        gather_wheels(bundle / "wheels", llama, python)
        write_licences(bundle, [*rows, *map(licence_of, sorted((bundle / "wheels").iterdir()))])
        (bundle / "installer").mkdir()
        for script in ("setup.sh", "install.sh", "uninstall.sh"):
            shutil.copy(HERE / script, bundle / "installer")
        shutil.copy(HERE / "unbundle.sh", bundle / "install.sh")
        shutil.copyfile(HERE.parent / "docs/offline.md", bundle / "README.md")
        (bundle / "SHA256SUMS").write_text("".join(checksums(bundle)), encoding="utf-8")
        bundle.replace(target)


def main() -> None:
    parser = argparse.ArgumentParser("installer/bundle.sh", description=__doc__, allow_abbrev=False)
    parser.add_argument("folder", type=Path, help="a new or empty one")
    parser.add_argument("--same-processor", action="store_true", help="use the llama.cpp that was built for this one")
    parser.add_argument("--python", metavar="PROGRAM", help="a Python of the version that the other machine has")
    parser.add_argument("--model", metavar="NAME", action="append", default=[], help="a further model")
    parser.add_argument("--llama", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    target = given.folder.resolve()
    try:
        if target.exists() and (target.is_file() or any(target.iterdir())):
            raise BadUsage(f"{target} is there already. Name a new or empty folder.")
        if given.python and not shutil.which(given.python):
            raise BadUsage(f"There is no program {given.python}.")
        if given.llama:  # The script first calls without it, so that a slip does not wait for a compiler.
            build(target, given.llama, given.python and shutil.which(given.python), given.model)
            print(f"Built {target}. Copy it to the other machine, and there run: bash install.sh")
    except (AgentError, OSError) as error:
        sys.exit(f"No bundle was built. {error}")


if __name__ == "__main__":
    main()
