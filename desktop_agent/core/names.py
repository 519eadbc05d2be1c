"""How the user's words for a name compare with the names on disk."""

import re
import sys
import unicodedata
from fnmatch import fnmatchcase
from functools import lru_cache

from rapidfuzz.distance import OSA

HAN = "\u3040-\u30ff\u3400-\u9fff"
DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\..*)?")
_SPOKEN = {"dot": ".", "slash": "/", "underscore": "_", "dash": "-", "hyphen": "-"}
_NEGATED = r"(?<!un)(?<!non)(?<!not)(?<!non )(?<!not )(?<!un )(?<![未不非没])(?<![未不非没] )"

FOLDER_WORDS = {
    "Downloads": "downloads,download,dl,dls,下载",
    "Documents": "documents,document,docs,文档,文稿,我的文档",
    "Desktop": "desktop,桌面",
    "Pictures": "pictures,picture,pics,photos,images,图片,照片,相册",
    "Music": "music,音乐",
    "Videos": "videos,video,vids,movies,视频,影片",
}


class Exact(str):
    """A real path, from an earlier step. It is never read as somebody's way of saying a name."""


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def unaccented(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def written(words: str) -> str:
    """A name as it would be typed: "report dot pdf" gives "report.pdf"."""
    if isinstance(words, Exact):
        return Exact(words.replace("\\", "/")) if sys.platform == "win32" else words
    text = words.strip().strip('"“”‘’「」《》`').strip()
    text = re.sub(rf" ({'|'.join(_SPOKEN)})(?: |$)", lambda found: _SPOKEN[found[1].lower()], text, flags=re.I)
    return text.replace("\\", "/")


def root(text: str) -> str:
    """Of a `written` path: "/", or on Windows a drive or a share. Empty for a relative one."""
    found = re.match(r"[A-Za-z]:(?:/|$)|//[^/]+/[^/]+/?|/" if sys.platform == "win32" else "/", text)
    return found[0].rstrip("/") + "/" if found else ""


def is_reserved(name: str) -> bool:
    """Whether this system would refuse the name, or take it for a device, a stream or another name."""
    return sys.platform == "win32" and bool(DEVICES.fullmatch(name) or re.search(r'[<>:"|?*\\]|[. ]$', name))


def has_extension(name: str) -> bool:
    return bool(re.search(r"[^./]\.(?=\d*[A-Za-z])[A-Za-z0-9]{1,8}$", name))


def split_extension(name: str) -> tuple[str, str]:
    found = re.search(r"(?<=[^.])(?:\.tar)?\.(?=\d*[A-Za-z])[A-Za-z0-9]{1,10}$", name)
    return (name[: found.start()], found[0]) if found else (name, "")


def is_pattern(words: str) -> bool:
    return not isinstance(words, Exact) and ("*" in words or "?" in words)


def singular(word: str) -> str:
    if len(word) < 4 or word.endswith("ss"):
        return word
    return re.sub(r"(?<=[^aeiou])ies$", "y", re.sub(r"(?<=x)es$|(?<=[cs]h)es$|(?<=ss)es$|(?<!ie)s$", "", word))


@lru_cache(maxsize=4096)
def parts(name: str) -> tuple[str, ...]:
    """A name's words in the singular, split at punctuation, capitals and digits: "TaxReturns_2024" has three."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", name))
    plain = unaccented(spaced)
    return tuple(map(singular, re.findall(rf"\d+|[{HAN}]|[^\W\d_{HAN}]+", re.sub(r"['’]s\b", "", plain.casefold()))))


def same(words: str, name: str) -> bool:
    """Equal but for letter case, accents, separators and plurals."""
    return bool(parts(words)) and singular("".join(parts(words))) == singular("".join(parts(name)))


def mistyped(words: str, name: str) -> bool:
    """A slip or two apart. Names that differ in a number, or that are short, are different names."""
    typed, real = fold(words), fold(name)
    if re.findall(r"\d+", typed) != re.findall(r"\d+", real) or typed[:1] != real[:1] or not typed.isascii():
        return False
    ours, theirs = (re.findall(r"[^\W_]+", split_extension(each)[0]) for each in (typed, real))
    # "Trip July" is no slip for "Trip June", however long the rest of the name is.
    pairs = zip(ours, theirs, strict=True) if len(ours) == len(theirs) else ()
    if any(sorted(a) != sorted(b) and OSA.distance(a, b) > _slips(max(a, b, key=len)) for a, b in pairs):
        return False
    return OSA.distance(typed, real) <= _slips(split_extension(real)[0])


def _slips(word: str) -> int:
    return 2 if len(word) >= 9 else 1 if len(word) >= 5 else 0


def holds(name: str, words: str, loosely: bool = False) -> bool:
    """Whether a name holds the words. "tax" is in "syntax" only `loosely`, and "signed" is never in "unsigned"."""
    if is_pattern(words):
        return fnmatchcase(fold(name), fold(words).replace("[", "[[]"))
    wanted = parts(words)
    if not wanted or not (words[0].isalnum() and words[-1].isalnum()):
        return bool(words) and fold(words) in fold(name)
    whole = " ".join(parts(name))
    if re.search(rf"{_NEGATED}(?<!\S){re.escape(' '.join(wanted))}(?!\S)", whole):
        return True
    joined = "".join(wanted)
    if (loosely or (len(joined) >= 5 and not joined[-1].isdigit())) and re.search(
        _NEGATED + " ?".join(map(re.escape, joined)), whole
    ):
        return True
    return " " in words and all(re.search(rf"{_NEGATED}(?<!\S){re.escape(word)}(?!\S)", whole) for word in wanted)
