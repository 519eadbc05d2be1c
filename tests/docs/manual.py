"""Reads the README and the pages of the manual."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = {file.name: file for file in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_COMMAND = re.compile(r"(?:^\$ |^|^\w+=\S+ |exec \S*/)(?:desktop-agent|installer/run\.sh)( .*|$)")


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def prose(page):
    return FENCED.sub("", text(page))


def blocks(language):
    return [body for page in PAGES for kind, body in FENCED.findall(text(page)) if kind == language]


def commands(page):
    """The arguments of each command in its code blocks, with the lines of output that are shown below it."""
    found = []
    for kind, body in FENCED.findall(text(page)):
        for line in body.splitlines():
            if command := _COMMAND.search(line):
                found.append((shlex.split(command[1], comments=True), []))
            elif kind == "console":
                found[-1][1].append(line)
    return found
