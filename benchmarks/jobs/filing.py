"""The files that a job of the `kills` benchmark is fed, and where each must end up."""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from random import Random
from zipfile import BadZipFile, ZipFile

from benchmarks.jobs.home import Home


class Filing:
    def __init__(self, at: Home, job: str, random: Random, files: int, size: int) -> None:
        self.job, self._at, self._random, self._files, self._size = job, at, random, files, size
        self.inbox, *_ = (at.folder(f"{job}/{each}") for each in ("Inbox", "Filed", "Backup", "Staging", "Zips"))
        self._top = self.inbox.parent
        (self._top / "ledger.txt").touch()
        self.fed: dict[str, str] = {}

    def feed(self) -> int:
        """They all appear at once, so that one run takes them."""
        (coming := self._at.data.parent / "coming").mkdir(exist_ok=True)
        for _ in range(self._files):
            name, content = f"{self.job}-{len(self.fed):05}.dat", self._random.randbytes(self._size)
            (coming / name).write_bytes(content)
            self.fed[name] = _digest(content)
        if self._files == 1:
            (coming / name).rename(self.inbox / name)
        else:
            coming.rename(self.inbox)
        return self._files

    def violations(self) -> Iterator[str]:
        ledger = self._top / "ledger.txt"
        wanted: Counter[tuple[str, str]] = Counter()
        for name, digest in self.fed.items():
            wanted.update((place, digest) for place in (f"Filed/filed-{name}", f"Backup/{name}", f"zipped {name}"))
            wanted.update([(f"trashed Staging/{name}", digest), (f"ledger line {name}", "")])
        found = Counter((f"ledger line {line}", "") for line in ledger.read_text().splitlines())
        for note in (self._at.path / ".local/share/Trash/info").iterdir():
            origin, trashed = note.read_text().partition(f"/{self.job}/")[2], note.parents[1] / "files" / note.stem
            if self.job in note.name and not trashed.exists():
                yield f"{self.job}: the trash has a note with no file: {note.name}"
            elif origin.startswith("Staging/"):
                # A copy that is taken back goes to the trash too, so there may be several.
                found[f"trashed {origin.splitlines()[0]}", _held(trashed)] = 1
        for path in (each for each in self._top.rglob("*") if each.is_file() and each != ledger):
            if path.parent.name == "Zips" and path.suffix == ".zip" and path.stem.replace("-", "").isdecimal():
                try:
                    with ZipFile(path) as archive:
                        found.update((f"zipped {each}", _digest(archive.read(each))) for each in archive.namelist())
                except BadZipFile:
                    yield f"{self.job}: {path.name} is not whole"
            else:
                found[str(path.relative_to(self._top)), _held(path)] += 1
        yield from (f"{self.job}: lost or damaged: {place}" for place, _ in wanted - found)
        yield from (f"{self.job}: should not be there: {place}" for place, _ in found - wanted)


def _held(path: Path) -> str:
    return _digest(path.read_bytes())


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
