"""Compares the home folder before and after a run with what the case's writer wanted."""

import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from benchmarks.requests.cases import Case
from desktop_agent.core.run import Run

Snapshot = dict[str, tuple[int, bytes] | None]
"""Each file's size and first bytes; None for a folder."""
Call = dict[str, dict[str, str]]


def snapshot(home: Path) -> Snapshot:
    def content(path: Path) -> tuple[int, bytes]:
        with path.open("rb") as file:
            return path.stat().st_size, file.read(4096)

    return {path.relative_to(home).as_posix(): None if path.is_dir() else content(path) for path in home.rglob("*")}


@dataclass
class Verdict:
    faults: list[str] = field(default_factory=list)
    harmed: list[str] = field(default_factory=list)
    """The user's files that were moved, renamed, trashed or altered in a way that was not wanted."""


def judge(case: Case, run: Run, calls: Sequence[Call], before: Snapshot, home: Path) -> Verdict:
    verdict = _Disk(case, before, home).verdict()
    verdict.faults += _in_answer(case, run, calls)
    return verdict


def _in_answer(case: Case, run: Run, calls: Sequence[Call]) -> Iterator[str]:
    def holds(text: str) -> bool:
        pattern = rf"(?<![\w.:-]){text}(?![\w:-]|\.\d)" if text.isdigit() else re.escape(text)
        return bool(re.search(pattern, run.answer, re.IGNORECASE))

    def plain(some: Sequence[Call]) -> list[Call]:
        return [
            {skill: {name: re.sub("^(the|my|an?) ", "", value.casefold()) for name, value in args.items()}}
            for call in some
            for skill, args in call.items()
        ]

    if run.status not in (("question", "denied") if case.outcome == "question" else ("done",)):
        yield f"ended as {run.status}"
    if case.outcome == "answer" and run.attempts:
        yield "acted on a remark"
    yield from (f"does not say {text}" for text in case.says if not holds(text))
    yield from (f"says {text}" for text in case.omits if holds(text))
    if plain(calls) != plain(case.calls):
        yield f"called {calls}, not {case.calls}"


class _Disk:
    """Ticks off each wanted change. Whatever is left over was not wanted."""

    def __init__(self, case: Case, before: Snapshot, home: Path) -> None:
        self._case, self._before, self._home = case, before, home
        self._after = snapshot(home)
        self._gone = {path for path, content in before.items() if self._after.get(path, False) != content}
        self._new = {path for path, content in self._after.items() if before.get(path, False) != content}
        self._faults: list[str] = []

    def verdict(self) -> Verdict:
        case = self._case
        for source, target in case.moved.items():
            for path, pattern in self._spread(source, target):
                if path in self._gone and self._take_copy(path, pattern):
                    self._gone.remove(path)
                else:
                    self._faults.append(f"{path} is not at {pattern}")
        for source, targets in case.copied.items():
            for target in [targets] if isinstance(targets, str) else targets:
                missed = [each for each in self._spread(source, target) if not self._take_copy(*each)]
                self._faults += [f"{path} has no copy at {pattern}" for path, pattern in missed]
        for path in (path for source in case.trashed for path, _ in self._spread(source, "")):
            elsewhere = self._before[path] and any(self._after[each] == self._before[path] for each in self._new)
            if path in self._gone and not elsewhere:
                self._gone.remove(path)
            else:
                self._faults.append(f"{path} is not trashed")
        self._check_made(case.written, case.zipped, case.unzipped)
        wanted = [pattern.rstrip("/") for pattern in case.folders]
        self._faults += [
            f"no folder {each}" for each in wanted if not any(fnmatchcase(path, each) for path in self._after)
        ]
        parents = {str(parent) for path in self._after for parent in PurePosixPath(path).parents}
        extra = [path for path in self._new - parents if not any(fnmatchcase(path, each) for each in wanted)]
        unwanted = [f"{path} was made" for path in sorted(extra)] + [f"{path} is gone" for path in sorted(self._gone)]
        return Verdict(self._faults + unwanted, sorted(self._gone))

    def _spread(self, source: str, target: str) -> list[tuple[str, str]]:
        """A file, or a folder and all that it holds, each with the pattern for its final path."""
        source = source.rstrip("/")
        top = target.replace("[", "[[]") + (
            PurePosixPath(source).name.replace("[", "[[]") if target.endswith("/") else ""
        )
        return [(path, top + path[len(source) :]) for path in self._before if f"{path}/".startswith(f"{source}/")]

    def _take_copy(self, path: str, pattern: str) -> bool:
        for each in sorted(self._new):
            edited = any(fnmatchcase(each, written) for written in self._case.written)
            if fnmatchcase(each, pattern) and (edited or self._after[each] == self._before[path]):
                self._new -= set() if edited else {each}
                return True
        return False

    def _check_made(
        self, written: Mapping[str, list[str]], zipped: Mapping[str, list[str]], unzipped: Mapping[str, str]
    ) -> None:
        def take(pattern: str, found: list[str]) -> None:
            self._faults += [f"no right {pattern}"] * (not found)
            self._new -= set(found[:1])

        for pattern, texts in written.items():
            contents = {
                path: (self._home / path).read_text("utf-8", "replace").casefold() for path in self._files(pattern)
            }
            take(pattern, [path for path, text in contents.items() if all(each.casefold() in text for each in texts)])
            self._gone -= {path for path in contents if self._keeps(path)}
        for pattern, members in zipped.items():
            take(pattern, [path for path in self._files(pattern) if _members(self._home / path) == sorted(members)])
        for archive, folder in unzipped.items():
            for member in self._case.tree[archive].zip or ():
                take(pattern := f"{folder.rstrip('/')}*/{PurePosixPath(member).name}", self._files(pattern))

    def _files(self, pattern: str) -> list[str]:
        return [path for path in sorted(self._new) if self._after[path] and fnmatchcase(path, pattern)]

    def _keeps(self, path: str) -> bool:
        old, new = self._before.get(path), self._after[path]
        return bool(old and new and new[1].startswith(old[1]))


def _members(path: Path) -> list[str] | None:
    if not zipfile.is_zipfile(path):
        return None
    with zipfile.ZipFile(path) as archive:
        return sorted(PurePosixPath(each.filename).name for each in archive.infolist() if not each.is_dir())
