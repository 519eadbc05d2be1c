"""Why a file is not read, and what to do about it."""

from pathlib import PurePath

from desktop_agent.core.errors import Failed

_REMEDIES = {
    ".doc .dot .rtf .wps .wpd .pages": "Save it as .docx or PDF first.",
    ".ppt .pptx .pptm .pps .ppsx .odp .odg .key .dps .pub .vsd .vsdx .xps .oxps .ofd": "Save it as PDF first.",
    ".epub .mobi .azw3 .djvu": "Convert it to PDF first.",
    ".numbers .et": "Save it as .xlsx first.",
    ".msg": "Save it as .eml first.",
    ".heic .heif .psd .cr2 .cr3 .nef .arw .dng": "Save it as JPEG or PNG first.",
    ".zip .7z .rar .tar .gz": "Unpack it first.",
}


def remedy(name: str) -> str:
    """For a format that is known and is not read; empty for any other."""
    suffix = PurePath(name).suffix.lower()
    return next((advice for suffixes, advice in _REMEDIES.items() if suffix in suffixes.split()), "")


def unsupported(name: str, advice: str = "") -> Failed:
    advice = advice or remedy(name) or "Save it as PDF, .docx or .xlsx first."
    return Failed(f"{name} is in a format that I do not read. {advice}", "not text")


def mislabelled(name: str, truth: str) -> Failed:
    return Failed(f"{name} is not what its name says: it {truth}. Get a new copy, or rename it.", "unreadable")


def locked(name: str) -> Failed:
    return Failed(f"{name} is locked with a password or a key. Open it in its app and save an unlocked copy.", "locked")


def damaged(name: str) -> Failed:
    return Failed(f"{name} is damaged or incomplete. Get a new copy, or save it again from its app.", "unreadable")
