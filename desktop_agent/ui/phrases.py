"""Wording that several pages share, in the window's language."""

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale

from desktop_agent.core.run import Status
from desktop_agent.ui.theme import Tone

translate = QCoreApplication.translate


def status(of: Status) -> tuple[str, Tone]:
    known: dict[Status, tuple[str, Tone]] = {
        "done": (translate("Status", "Done"), "good"),
        "failed": (translate("Status", "Failed"), "bad"),
        "denied": (translate("Status", "Not approved"), "muted"),
        "question": (translate("Status", "Question"), "warn"),
        "stopped": (translate("Status", "Stopped"), "muted"),
        "missed": (translate("Status", "Missed"), "warn"),
        "running": (translate("Status", "Running"), "accent"),
        "waiting": (translate("Status", "Needs you"), "warn"),
        "paused": (translate("Status", "Paused"), "warn"),
        "interrupted": (translate("Status", "Interrupted"), "bad"),
    }
    return known[of]


def day(at: float) -> str:
    date, today = QDateTime.fromSecsSinceEpoch(int(at)).date(), QDate.currentDate()
    near = {-1: translate("When", "Yesterday"), 0: translate("When", "Today"), 1: translate("When", "Tomorrow")}
    # Patterns for Qt, which a translation may reorder.
    pattern = translate("When", "ddd d MMM") if date.year() == today.year() else translate("When", "d MMM yyyy")
    return near.get(today.daysTo(date)) or QLocale().toString(date, pattern)


def clock(at: float) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(at)).time(), QLocale.FormatType.ShortFormat)


def moment(at: float) -> str:
    return translate("When", "{day}, {time}").format(day=day(at), time=clock(at))


def duration(seconds: float) -> str:
    if seconds < 90:
        return translate("When", "{0} s").format(f"{seconds:.1f}" if seconds < 10 else round(seconds))
    return translate("When", "{0} min").format(round(seconds / 60))


def keys(chord: tuple[str, ...]) -> str:
    return "+".join(translate("Keys", "Space") if key == " " else key.capitalize() for key in chord)


def figure(count: int) -> str:
    return QLocale().toString(count)


def joined(*parts: str) -> str:
    """Those that are not empty, on one line."""
    return " · ".join(filter(None, parts))
