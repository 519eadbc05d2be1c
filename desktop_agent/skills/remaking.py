"""What the skills that make new files out of old ones share: which to take, where each goes, and the reply."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from desktop_agent.core import kinds, names
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.files import Entry
from desktop_agent.core.paper import OFFICE, PICTURES, Facts, Made, Sort, sketch, sort_by_name
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context
from desktop_agent.skills import locate
from desktop_agent.skills.selection import Chosen, Selection, choose

_MOST_TOLD = 20
_MANY_PAGES = 5000
_FORMATS = {".pdf", ".html", ".zip", *PICTURES, *OFFICE}
_FOLDER = re.compile(r"(?:/| folder| directory|文件夹|目录)$", re.IGNORECASE)
_NOUNS: dict[Sort, str] = {"pdf": "a PDF", "picture": "a picture", "office": "an office file"}


@dataclass(frozen=True)
class Outcome:
    """Of one original."""

    line: str
    files: tuple[Path, ...]
    notes: tuple[str, ...] = ()
    is_whole: bool = True
    """Whether the original can go without a loss that the user did not ask for."""
    is_short: bool = False
    """Whether it fell short of the request, though a file was made."""


@dataclass
class Batch:
    ctx: Context
    selection: Selection
    to: str
    chosen: Chosen
    paths: list[Path]
    """In the order of the request. A folder stands for the files in it."""
    passed_over: list[Path] = field(default_factory=list)
    _taken: set[Path] = field(default_factory=set)

    @classmethod
    def of(cls, ctx: Context, selection: Selection, to: str = "") -> "Batch":
        chosen = choose(ctx, selection)
        paths: list[Path] = []
        for entry in _in_order(ctx, selection, chosen):
            inside = Selection(folder=(names.Exact(entry.path),))
            paths += choose(ctx, inside).paths if entry.is_folder else [entry.path]
        return cls(ctx, selection, to, chosen, list(dict.fromkeys(paths)))

    def keep(self, suits: Callable[[Path], bool]) -> None:
        """A file that was named is never passed over: it gets a refusal that says why."""
        named = set(self.chosen.paths) if self.selection.name or self.selection.kind else ()
        kept = [path for path in self.paths if self.ctx.imagine or path in named or suits(path)]
        if kept:
            self.passed_over += sorted(set(self.paths) - set(kept))
            self.paths = kept

    def pass_over_made(self, label: str) -> None:
        """What an earlier run left beside its original is no original. `label` is a pattern for the added words."""
        if not self.selection.name and self.selection.files is None:
            stems = {path.parent / path.stem for path in self.paths}
            found = {path: re.fullmatch(rf"(.+?) (?:{label})(?: \(\d+\))?", path.stem) for path in self.paths}
            made = {path for path, parts in found.items() if parts and path.parent / parts[1] in stems}
            self.passed_over += sorted(made)
            self.paths = [path for path in self.paths if path not in made]

    @property
    def given_suffix(self) -> str:
        """The format that `to` asks for, if any."""
        suffix = Path(names.written(self.to)).suffix.lower()
        return suffix if suffix in _FORMATS else ""

    @property
    def is_one(self) -> bool:
        """Whether the request is about a single file, as against however many a folder happens to hold."""
        wanted, outlook = self.selection, self.ctx.outlook
        picked = wanted.files is not None or 1 in (wanted.newest, wanted.oldest, wanted.largest, wanted.smallest)
        return len(self.paths) == 1 and bool(wanted.name or (picked and not (outlook.arrival or outlook.stand_in)))

    def facts(self, path: Path, *sorts: Sort) -> Facts:
        if self.ctx.imagine:  # A job's stand-in is of whatever sort suits.
            return Facts(sorts[0], is_sketch=True)
        is_office = sort_by_name(path) == "office" and "office" not in sorts
        if is_office or (facts := self.ctx.paper.facts(path)).sort not in sorts:
            advice = " Convert it to PDF first." * ("pdf" in sorts)
            raise Failed(
                f"{visible(path.name)} is not {' or '.join(map(_NOUNS.__getitem__, sorts))}.{advice}", "unsuitable"
            )
        return facts

    def target(self, beside: Path, stem: str, suffix: str, label: str = "", is_only: bool | None = None) -> Path:
        """A free path, which is held even if the work then fails, so that the other files get their previewed names.

        `is_only` says that it is the step's only new file, which `to` can then name.
        """
        if is_only is None:
            is_only = len(self.paths) == 1 if self.given_suffix else self.is_one
        ctx, text = self.ctx, names.written(self.to)
        name = f"{stem.encode(errors='surrogateescape')[:160].decode(errors='ignore')} {label}".strip() + suffix
        if self.given_suffix:
            if PICTURES.get(self.given_suffix, self.given_suffix) != PICTURES.get(suffix, suffix):
                raise Question(f"The new file is a {suffix}, so it cannot be {visible(text)}.", "to", "invalid")
            path = locate.new_path(ctx, self.to, "to") if "/" in text else beside / locate.valid_name(text, "to")
            if not is_only:  # Several files share the name.
                path = path.with_stem(" ".join(filter(None, (path.stem, stem * (len(self.paths) > 1), label))))
        elif text:
            place = locate.destination(ctx, self.to, "to", [beside])
            is_new = not ctx.files.entry(place) and place not in ctx.files.places.standard.values()
            if is_new and "/" not in text.rstrip("/"):
                place = (beside if is_only else self.paths[0].parent) / place.name
            names_it = is_only and is_new and not _FOLDER.search(text)
            path = place.with_name(place.name + suffix) if names_it else place / name
        else:
            path = beside / name
        wanted, number = path, 1
        while path in self._taken or ctx.files.entry(path):
            path = wanted.with_stem(f"{wanted.stem} ({(number := number + 1)})")
        self._taken.add(path)
        return path

    def write(
        self, source: Path, targets: Sequence[Path], pages: Sequence[int], make: Callable[[], Sequence[Made]]
    ) -> Sequence[Made]:
        """The work is left for the real run. `pages` are what each will have, or 0 where that is not yet known."""
        blanks = (
            sketch(count) if path.suffix.lower() == ".pdf" else Made(b"")
            for path, count in zip(targets, pages, strict=True)
        )
        made = list(blanks) if self.ctx.rehearsing else make()
        for path, each in zip(targets, made, strict=True):
            self.ctx.files.write(path, each.content, f"from {source.name}")
        return made

    def as_it_is(self, path: Path, why: str) -> Outcome:
        """For a file that needs no work. Later steps get it all the same, or its copy if it was to go elsewhere."""
        line = f"{self.show(path)} {why}"
        if not self.to:
            return Outcome(f"{line}, so I left it as it is.", (path,), is_whole=False)
        self.ctx.files.copy(path, target := self.target(path.parent, path.stem, path.suffix.lower()))
        return Outcome(f"{line}, so I copied it to {self.show(target)}.", (target,))

    def each(self, work: Callable[[Path], Outcome], done: str) -> Result:
        """A bad file is reported, and the rest go on."""
        ctx = self.ctx
        if not self.paths:
            return self.chosen.nothing(ctx, done)
        outcomes, failures = dict[Path, Outcome](), list[Failed]()
        for number, path in enumerate(self.paths, 1):
            if len(self.paths) > 1 and not ctx.rehearsing:
                ctx.tell(f"{number} of {len(self.paths)}: {visible(path.name)}")
            try:
                outcomes[path] = work(path)
            except Failed as failure:
                failures.append(failure)
            except Question as doubt:
                if len(self.paths) == 1 or doubt.field != "sheet":
                    raise
                failures.append(Failed(str(doubt), doubt.reason))
        causes = [str(each) for each in failures]
        if not outcomes:
            raise Failed(
                causes[0] if len(causes) == 1 else f"None could be {done}:{listed(causes, _MOST_TOLD)}",
                failures[0].code,
            )
        # Those that fell short come first, so that a long list cannot hide them.
        ordered = sorted(outcomes.values(), key=lambda each: not each.is_short)
        lines = [visible(" ".join((each.line, *each.notes))) for each in ordered]
        reply = (
            lines[0]
            if len(self.paths) == 1
            else f"Went through {counted(len(self.paths), 'file')}:{listed(lines, _MOST_TOLD)}"
        )
        reply += f"\n{counted(len(causes), 'file')} could not be {done}:{listed(causes, _MOST_TOLD)}" * bool(causes)
        reply += self.told_passed_over
        if all(each.is_short for each in ordered):
            raise Failed(reply, "too large")
        files = tuple(path for each in outcomes.values() for path in each.files)
        inputs = tuple(path for path, each in outcomes.items() if each.is_whole and not each.is_short)
        left = [f"leaving out {counted(len(causes), 'file')}: {' '.join(causes[:3])}"] * bool(causes)
        note = "; ".join(filter(None, [self.chosen.note, *left]))
        is_idle = set(files) <= set(self.paths) and len(self.paths) == 1
        return Result("ok", reply, files, inputs, files[0].parent, note=note or lines[0] * is_idle)

    @property
    def told_passed_over(self) -> str:
        told = f"\nPassed over {counted(len(self.passed_over), 'other file')}:"
        return told + listed([path.name for path in self.passed_over], 10) if self.passed_over else ""

    def show(self, path: Path) -> str:
        return visible(self.ctx.files.places.show(path))


def is_paper(path: Path) -> bool:
    """Any photo counts, so that one in a format that is not read is reported."""
    return sort_by_name(path) in ("pdf", "picture") or kinds.is_kind(Entry(path), "photos")


def page_count(ctx: Context, path: Path, known: int, new_names: Callable[[int], object] = lambda count: None) -> int:
    """Where a rehearsal cannot know it, any large count will do, as long as the new files do not depend on it."""
    if not known and not ctx.imagine and new_names(_MANY_PAGES) != new_names(2 * _MANY_PAGES):
        cause = f"I cannot show the new files until {visible(path.name)} is made, since they depend on its pages."
        raise Failed(f"{cause} Ask for that first, and then for the rest.", "unknown pages")
    return known or _MANY_PAGES


def _in_order(ctx: Context, selection: Selection, chosen: Chosen) -> list[Entry]:
    place = Selection(selection.files, selection.folder, kind=selection.kind, subfolders=selection.subfolders)
    order = list(selection.files or ())
    if len(selection.name) > 1:
        order = [path for name in selection.name for path in choose(ctx, replace(place, name=(name,))).paths]
    elif len(selection.match) > 1:
        order = [path for words in selection.match for path in chosen.paths if names.holds(path.name, words)]
    elif len(selection.folder) > 1:
        order = [path for folder in chosen.folders for path in chosen.paths if path.is_relative_to(folder)]
    ranks = {path: rank for rank, path in enumerate(dict.fromkeys(order))}
    return sorted(chosen.entries, key=lambda each: ranks.get(each.path, len(ranks)))
