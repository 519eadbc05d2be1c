"""From the user's words for a place to a real path. A near miss is mended; a doubt becomes a question."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from rapidfuzz import fuzz, process

from desktop_agent.core import names
from desktop_agent.core.errors import Question
from desktop_agent.core.files import Entry
from desktop_agent.core.skill import Context

SEARCH_LIMIT = 200_000
"""How many entries a search for a bare name looks at, shallowest first."""

_HOME_WORDS = ("~", "home", "$home", "主目录", "家目录", "主文件夹")
_HERE_WORDS = (".", "here", "this", "current", "这里", "当前")
_PADDING = re.compile(r"^(?:my |the |我的)|(?: folder| directory| dir|文件夹|目录)$", re.IGNORECASE)


def everywhere(ctx: Context) -> Iterator[Entry]:
    """What lies in the current folder and in the user's own."""
    places = ctx.files.places
    roots = list(dict.fromkeys([places.current, places.home, *places.standard.values()]))
    roots = [root for root in roots if root == places.home or not places.home.is_relative_to(root)]
    for root in roots:
        if not any(other in root.parents for other in roots) and ctx.files.entry(root):
            yield from islice(ctx.files.walk(root), SEARCH_LIMIT)


def folder(ctx: Context, words: str, field: str) -> Path:
    """A folder that exists, or a file where the words name one."""
    path, rest = _follow(ctx, words, field, (), searching=True)
    if rest:
        nearby = ctx.files.walk(path) if path != ctx.files.places.current else everywhere(ctx)
        folders = [each for each in islice(nearby, SEARCH_LIMIT) if each.is_folder]
        raise Question(f'I found no folder "{words}".', field, "not found", similar(ctx, rest[0], folders))
    return path


def destination(ctx: Context, words: str, field: str, near: Sequence[Path] = ()) -> Path:
    """A folder that may have to be made. A bare name is also looked for in the `near` folders."""
    path, rest = _follow(ctx, words, field, near, searching=False)
    if (found := ctx.files.entry(path)) and not found.is_folder:
        raise Question(
            f"{ctx.files.places.show(path)} is a file, not a folder. Where should it go?", field, "not a folder"
        )
    return path.joinpath(*(valid_name(name, field) for name in rest))


def new_path(ctx: Context, words: str, field: str) -> Path:
    """A path whose last name is taken exactly as written."""
    parent, slash, name = names.written(words).rstrip("/").rpartition("/")
    place = destination(ctx, parent or "/", field) if slash else ctx.files.places.current
    return place / valid_name(name, field)


def new_file(
    ctx: Context, words: str, field: str, suffix: str = "", default_folder: Path | None = None, default_name: str = ""
) -> Path:
    """Where a new file goes, given its name, its folder, both or neither. Something may lie there already."""
    if not words:
        return (default_folder or ctx.files.places.current) / default_name
    if not names.has_extension(names.written(words)):
        path, rest = _follow(ctx, words, field, (), searching=False)
        if not rest and (found := ctx.files.entry(path)) and found.is_folder and default_name:
            return path / default_name
        if not rest and found and found.is_folder and (not suffix or path in ctx.files.places.standard.values()):
            raise Question(f"What should the file in {ctx.files.places.show(path)} be called?", field, "missing")
    path = new_path(ctx, words, field)
    return path if names.has_extension(path.name) else path.with_name(path.name + suffix)


def existing(ctx: Context, words: str, field: str) -> Entry:
    """The one file or folder that the words name."""
    text = names.written(words)
    parent, slash, name = text.rstrip("/").rpartition("/")
    if (found := _exact(ctx, text)) or (not slash and (found := _standard(ctx, text, _alias))):
        return found
    if slash:
        return one(ctx, name, field, list(ctx.files.walk(folder(ctx, parent or "/", field))))
    return one(ctx, name, field, list(everywhere(ctx)))


def one(ctx: Context, name: str, field: str, among: Sequence[Entry], mend: bool = True) -> Entry:
    found = best(name, among, mend)
    if not found and (owned := re.fullmatch("(.+?)(?:['’]s |的)(.+)", name)):
        found = best(owned[2], [each for each in among if names.same(owned[1], each.path.parent.name)], mend)
    if not found and mend and (bare := re.fullmatch("(.+) (?:list|file|paper|note)", name)):
        found = best(bare[1], [each for each in among if not each.is_folder], mend=False)
    if not found:
        raise Question(f'I found nothing called "{name}".', field, "not found", similar(ctx, name, among))
    return only(ctx, name, field, found)


def only(ctx: Context, name: str, field: str, found: Sequence[Entry]) -> Entry:
    found = [each for each in found if ctx.made.isdisjoint([each.path, *each.path.parents])] or found
    if len(found) > 1:
        shown = [ctx.files.places.show(each.path) for each in found[:5]]
        raise Question(f'{len(found)} things match "{name}".', field, "ambiguous", shown)
    return found[0]


def best(name: str, among: Sequence[Entry], mend: bool = True) -> list[Entry]:
    """The entries that fit a name most closely. A full file name never stands for a longer one."""
    tests: list[Callable[[str], bool]] = [
        lambda real: real == name,
        lambda real: names.fold(real) == names.fold(name),
        lambda real: names.same(name, real) and (mend or len(real) == len(name)),
    ]
    if not names.has_extension(name):
        tests += [lambda real: names.same(name, names.split_extension(real)[0]), lambda real: names.holds(real, name)]
    if mend:
        tests.append(lambda real: names.mistyped(name, real) or names.mistyped(name, names.split_extension(real)[0]))
    for test in tests:
        if found := [each for each in among if test(each.path.name)]:
            return found
    return []


def similar(ctx: Context, name: str, among: Sequence[Entry]) -> list[str]:
    choices = [each.path.name for each in among]
    close = process.extract(name, choices, scorer=fuzz.ratio, processor=names.fold, score_cutoff=62, limit=3)
    found = [among[index] for _, _, index in close]
    found = found or [each for each in among if any(names.mistyped(name, word) for word in names.parts(each.path.name))]
    return [ctx.files.places.show(each.path) for each in found[:3]]


def free(ctx: Context, path: Path) -> Path:
    """The path itself or, if it is taken, the first of "name (2)", "name (3)" and so on that is not."""
    if not ctx.files.entry(path):
        return path
    stem, extension = names.split_extension(path.name)
    number = ctx.numbered.get(path, 2)
    while ctx.files.entry(other := path.with_name(f"{stem} ({number}){extension}")):
        number += 1
    ctx.numbered[path] = number
    return other


def valid_name(name: str, field: str) -> str:
    is_odd = re.search(r"[/\x00-\x1f]", name) or names.is_reserved(name)
    if name.strip() in ("", ".", "..") or is_odd or len(name.encode(errors="replace")) > 255:
        raise Question(f'"{name[:80]}" cannot be the name of a file or folder. What should it be?', field, "invalid")
    return name


def _exact(ctx: Context, text: str) -> Entry | None:
    places = ctx.files.places
    root = names.root(text)
    path = places.home / text[2:] if text.startswith("~/") else places.current / root / text[len(root) :]
    return ctx.files.entry(path) if text.strip("./") else None


def _follow(ctx: Context, words: str, field: str, near: Sequence[Path], searching: bool) -> tuple[Path, list[str]]:
    """Goes along a path as far as it exists. Gives that place and the names that are left."""
    text = names.written(words)
    root = names.root(text)
    rest = [name.strip() for name in text[len(root) :].split("/") if name.strip()]
    if root:
        path = ctx.files.places.current / root
    elif not rest:
        raise Question("Which folder do you mean?", field, "missing")
    elif rest[0] == "~":
        path, rest = ctx.files.places.home, rest[1:]
    elif start := _start(ctx, rest[0], field, near):
        path, rest = start, rest[1:]
    else:
        return ctx.files.places.current, rest
    while rest and (here := ctx.files.entry(path)) and here.is_folder:
        name = rest[0]
        if name in (".", ".."):
            path = (path / name).resolve()
        elif ctx.files.entry(path / name):
            path /= name
        elif found := _folders_called(name, ctx.files.entries(path)) or (
            searching and _folders_called(name, list(islice(ctx.files.walk(path), SEARCH_LIMIT)))
        ):
            path = only(ctx, name, field, found).path
        else:
            break
        rest = rest[1:]
    return path, rest


def _start(ctx: Context, name: str, field: str, near: Sequence[Path]) -> Path | None:
    places = ctx.files.places
    bare = _PADDING.sub("", name).strip() or name
    if name == "..":
        return places.current.parent
    if name == "." or ctx.files.entry(places.current / name):
        return places.current / name
    if found := _standard(ctx, bare, lambda typed, words: typed == words[0]):
        return found.path
    for place in (places.current, *near, places.home):
        if close := _folders_called(name, ctx.files.entries(place), mend=False):
            return only(ctx, name, field, close).path
    if bare.casefold() in _HERE_WORDS:
        return places.current
    # A real folder called Photos wins over "photos" as a word for Pictures, but 下载 and "docs" need no search.
    if bare.casefold() not in ("photos", "images", "movies", "照片", "相册") and (
        found := _standard(ctx, bare, _alias)
    ):
        return found.path
    folders = [each for each in everywhere(ctx) if each.is_folder]
    if close := _folders_called(name, folders, mend=False):
        return only(ctx, name, field, close).path
    if bare.casefold() in _HOME_WORDS:
        return places.home
    if found := _standard(ctx, bare, lambda typed, words: typed in words or names.mistyped(typed, words[0])):
        return found.path
    close = _folders_called(name, folders)
    return only(ctx, name, field, close).path if close else None


def _alias(typed: str, words: list[str]) -> bool:
    return typed in words


def _standard(ctx: Context, name: str, fits: Callable[[str, list[str]], bool]) -> Entry | None:
    for english, words in names.FOLDER_WORDS.items():
        if fits(name.casefold(), words.split(",")):
            path = ctx.files.places.standard[english]
            return ctx.files.entry(path) or Entry(path, is_folder=True)
    return None


def _folders_called(name: str, among: Sequence[Entry], mend: bool = True) -> list[Entry]:
    folders = [each for each in among if each.is_folder]
    bare = _PADDING.sub("", name).strip() or name
    for test in (lambda typed, real: names.fold(typed) == names.fold(real), names.same, *([names.mistyped] * mend)):
        if found := [each for each in folders if test(name, each.path.name) or test(bare, each.path.name)]:
            return found
    return []
