import sqlite3

from benchmarks.speed import scale
from desktop_agent.cli import runs


def test_the_files_are_listed_moved_and_put_back():
    assert list(scale.measure(scale.files, 20)) == ["list", "preview", "approve and move", "undo"]


def test_everyday_work_does_not_grow_with_the_history(monkeypatch):
    """Counted in steps of SQLite's machine."""
    connect, steps = sqlite3.connect, []

    def counting(*given, **options):
        (database := connect(*given, **options)).set_progress_handler(lambda: steps.append(1), 10)
        return database

    monkeypatch.setattr(sqlite3, "connect", counting)
    monkeypatch.setattr("desktop_agent.store.runs._MOST_REPEATS", 10)  # So that both histories reach the bound.
    monkeypatch.setattr(scale.time, "perf_counter", lambda: len(steps))
    costs = [scale.measure(scale.history, count) for count in (60, 600)]
    grown = {name for name, few in costs[0].items() if costs[1][name] > 1.5 * few + 5}
    assert grown <= {"runs list", "report", "the chat list"}


def test_a_limit_lists_only_the_newest_runs(do, capsys):
    made = [do('find(folder="Downloads")').id for _ in range(3)]
    runs.list_(2)
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == made[:0:-1]
