"""How one process tells a run in another to stop, or to carry on. It loads little, so that `stop` is quick."""

import sqlite3

LIVE = ("running", "paused")


def ask_to_stop(database: sqlite3.Connection) -> list[str]:
    """Gives the runs that were asked."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        database.execute("UPDATE runs SET stopping = 1 WHERE status IN (?, ?, 'waiting')", LIVE)
        asked = database.execute("SELECT id, process FROM runs WHERE status IN (?, ?, 'waiting')", LIVE).fetchall()
    return [run_id for run_id, process in asked if lives(process)]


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


def process_name(pid: int | None = None) -> str:
    """With its start time, since the system gives a process id out again. Empty for one that has ended."""
    import psutil

    try:
        process = psutil.Process(pid)
        ended = process.status() == psutil.STATUS_ZOMBIE
        return "" if ended else f"{process.pid} {process.create_time() - psutil.boot_time():.1f}"
    except psutil.Error:
        return ""


def lives(process: str) -> bool:
    return process_name(int(process.split()[0])) == process
