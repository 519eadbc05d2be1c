"""Usage: python -m benchmarks.window. The real app, service and models, on a virtual desktop."""

import argparse
import os
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager

import mss

from benchmarks.jobs.home import Home, awaited, home
from benchmarks.window.seat import Seat, seat

FILES = 10_000
_COLOURS = 50
"""A window that is mapped, and has not painted, has fewer."""
Phases = dict[str, tuple[float, float]]


def first_paint(at: Home) -> float:
    """From starting the process until there are letters on the screen."""
    with mss.MSS(display=at.env["DISPLAY"]) as screen:
        whole = screen.monitors[0]
        middle = {"left": whole["width"] // 2 - 20, "top": whole["height"] // 4, "width": 40, "height": 400}

        def colours() -> int:
            return len(set(memoryview(screen.grab(middle).raw).cast("I")))

        awaited("an empty screen", lambda: colours() < _COLOURS)
        began = time.monotonic()
        with seat(at):
            awaited("the paint", lambda: colours() >= _COLOURS, every=0.01)
            seconds = time.monotonic() - began
            awaited("the service", (at.data / "service/socket").exists)
    return seconds


def work(user: Seat) -> Phases:
    phases: Phases = {}

    @contextmanager
    def phase(name: str, button: str = "") -> Iterator[None]:
        box = user.box(button) if button else None  # Beforehand: the search is a load that no user puts on it.
        began = time.monotonic()
        if box:
            user.press(box)
        yield
        time.sleep(1)
        phases[name] = (began, time.monotonic())

    def until(status: str, count: int) -> None:
        awaited(status, lambda: [each.status for each in runs.newest()][::-1][count - 1 :] == [status], 600, 0.2)

    runs, inbox = user.home.runs, user.home.path / "Downloads"
    with phase("loading the pages and the model"):
        user.await_focus()
        time.sleep(5)
    with phase("a streamed answer"):
        user.ask("explain in one sentence how a zip file works")
        until("done", 1)
    with phase(f"planning and previewing {FILES:,} files"):
        user.xdotool("key", "ctrl+n")
        user.ask("move the text files in Downloads to Documents")
        until("waiting", 2)
        time.sleep(1)
    with phase("showing all of them", f"Show all {FILES:,}"):
        time.sleep(1)
    with phase("moving them", "Run"):
        until("done", 2)
        time.sleep(2)
    assert not any(inbox.iterdir())
    with phase("undoing that", "Undo"):
        awaited("the undo", lambda: len([*inbox.iterdir()]) == FILES, 600, 0.5)
        time.sleep(2)
    for number, page in ((2, "Skills"), (5, "Settings"), (4, "History"), (3, "Jobs")):
        with phase(f"opening {page}"):
            user.xdotool("key", f"ctrl+{number}")
    with phase("opening the job form", "New job"):
        pass
    user.xdotool("key", "ctrl+1")
    with phase("opening that run in History", "Details"):
        time.sleep(3)
    with phase("opening the quick bar and typing"):
        user.home.command("quick")
        time.sleep(0.5)
        user.xdotool("type", "--delay", "80", "move the")
    return phases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launches", type=int, default=7, help="how often the first paint is timed")
    launches = parser.parse_args().launches
    with home(has_desktop=True) as at:
        os.environ["XAUTHORITY"] = at.env["XAUTHORITY"]
        if paints := [first_paint(at) for _ in range(launches)]:
            print(f"First paint: median {statistics.median(paints):.2f} s, worst {max(paints):.2f} s, of {launches}")
        (at.path / "Downloads").mkdir()
        for number in range(FILES):
            (at.path / f"Downloads/note {number}.txt").write_text("x")
        with seat(at, "benchmarks.window.pulse") as user:
            phases = work(user)
        lines = at.path.with_name("window.log").read_text().splitlines()
    holds = [[*map(float, line.split()[1:])] for line in lines if line.startswith("held ")]
    for name, (began, ended) in phases.items():
        longest = max((gap for moment, gap in holds if began <= moment < ended), default=0.01)
        print(f"{name}: {ended - began:.0f} s, held up for {longest * 1000:.0f} ms at most")
    print(*(line for line in lines if not line.startswith("held ")), sep="\n")


if __name__ == "__main__":
    main()
