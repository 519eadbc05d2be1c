"""How one process tells a run in another to stop, to carry on, or an answer. It loads little, for `stop`."""

import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from desktop_agent.store.database import folder_of, impatient, transaction

LIVE = ("running", "paused")
NO_PROCESS = "0 0"


def needs_process(status: str, client: str) -> bool:
    """Whether a run is cut off once its process has gone. A client's cannot be approved with nobody left to tell."""
    return status in LIVE or (status == "waiting" and bool(client))


def ask_to_stop(database: sqlite3.Connection) -> list[str]:
    """Gives the runs that were asked."""
    # A job that waits for an approval is doing nothing, and goes on waiting.
    query = "SELECT id, process FROM runs WHERE status IN (?, ?) OR (status = 'waiting' AND job = '')"
    try:
        with impatient(database), transaction(database):
            database.execute("UPDATE runs SET stopping = 1 WHERE status IN (?, ?, 'waiting')", LIVE)
            asked = database.execute(query, LIVE).fetchall()
    except sqlite3.OperationalError:
        asked = database.execute(query, LIVE).fetchall()
        _bell(folder_of(database)).touch(mode=0o600)
    return [run_id for run_id, process in asked if lives(process)]


def last_rung(data: Path) -> int:
    """Changes with each stop that a locked or full database could not take. An empty file's date needs no room."""
    with suppress(OSError):
        return _bell(data).stat().st_mtime_ns
    return 0


def _bell(data: Path) -> Path:
    return data / "stop"


def ask_to_carry_on(database: sqlite3.Connection, run_id: str) -> None:
    database.execute("UPDATE runs SET carrying_on = 1 WHERE id = ? AND status = 'paused'", (run_id,))


def take(database: sqlite3.Connection, run_id: str) -> tuple[bool, bool]:
    """Whether the run is to stop, and whether it is to carry on. The second is told only once."""
    stopping, carrying_on = database.execute(
        "SELECT stopping, carrying_on FROM runs WHERE id = ?", (run_id,)
    ).fetchone()
    if carrying_on:
        database.execute("UPDATE runs SET carrying_on = 0 WHERE id = ?", (run_id,))
    return bool(stopping), bool(carrying_on)


class Questions:
    """Those that come up within a step of a run at which nobody sits."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def put(self, run_id: str, question: str) -> None:
        """An empty one withdraws the last."""
        self._database.execute("UPDATE runs SET question = ?, reply = NULL WHERE id = ?", (question, run_id))

    def open(self, run_id: str) -> str:
        query = "SELECT question, process FROM runs WHERE id = ? AND status = 'running'"
        found = self._database.execute(query, (run_id,)).fetchone()
        return str(found[0]) if found and lives(found[1]) else ""

    def answer(self, run_id: str, question: str, approved: bool) -> None:
        self._database.execute("UPDATE runs SET reply = ? WHERE id = ? AND question = ?", (approved, run_id, question))

    def reply(self, run_id: str) -> bool | None:
        (reply,) = self._database.execute("SELECT reply FROM runs WHERE id = ?", (run_id,)).fetchone()
        return None if reply is None else bool(reply)


def process_name(pid: int | None = None) -> str:
    """With its start time, since the system gives a process id out again. Empty for one that has ended."""
    import psutil

    try:
        process = psutil.Process(pid)
        ended = process.status() == psutil.STATUS_ZOMBIE
        # Linux counts from the boot, whose date moves with the clock. Windows gives that date only to a second or so.
        began = process.create_time() - (psutil.boot_time() if sys.platform == "linux" else 0)
        return "" if ended else f"{process.pid} {began:.1f}"
    except psutil.Error:
        return ""


def lives(process: str) -> bool:
    return process_name(int(process.split()[0])) == process
