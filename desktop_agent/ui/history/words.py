"""Wording that the parts of the History page share."""

from PySide6.QtCore import QCoreApplication

from desktop_agent.core.run import Status
from desktop_agent.ui import phrases

translate = QCoreApplication.translate
SIGNS: dict[Status, str] = {
    "done": "done", "failed": "failed", "denied": "shield", "question": "question", "stopped": "stop",
    "missed": "clock", "running": "play", "waiting": "info", "paused": "pause", "interrupted": "warning",
}  # fmt: skip


def asker(job: str, client: str) -> str:
    if client:
        return translate("History", "Asked by the client “{client}”").format(client=client)
    return translate("History", "Job “{job}”").format(job=job) if job else translate("History", "Asked by you")


def brief(seconds: float) -> str:
    """Much of the work takes less than the tenth of a second that `phrases.duration` can tell."""
    if seconds < 0.1:
        return translate("When", "{0} ms").format(max(1, round(seconds * 1000)))
    return phrases.duration(seconds)
