"""Times a look at each app of the desktop benchmark: `python -m benchmarks.look`."""

import argparse
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

from benchmarks import desk
from benchmarks.browser import chromium
from benchmarks.desktop import apps, tasks
from benchmarks.desktop.stage import Stage
from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop.annotate import draw

LOOKS = 6


def timed(at: desk.Desk, title: str, name: str, images: Path | None) -> str:
    """The first look is given apart, since later ones reuse the text that it has recognised."""
    at.await_window(title)
    desktop, seconds = at.agent.desktop, []
    window = next(each for each in desktop.windows(Deadline()) if title in each.title)
    for _ in range(LOOKS):
        started = time.monotonic()
        view = desktop.look(window, False, Deadline().within(60))
        seconds.append(time.monotonic() - started)
    if images:
        draw(desktop.screenshot(window, Deadline()), view, images / f"{name}.png")
    first, later = seconds[0], statistics.median(seconds[1:])
    return f"{name:<20}{len(view.elements):4} elements   first {first:.2f} s   then {later:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.look", description=__doc__)
    parser.add_argument("--images", type=Path, metavar="FOLDER", help="also draw what was seen")
    images = parser.parse_args().images
    if lack := apps.lacking(apps.APPS):
        sys.exit(lack)
    with desk.desk() as at:
        with closing(Stage(at, tasks.folder("tuning"))) as stage:
            for name in apps.APPS:
                with stage.set_for(next(each for each in tasks.load("tuning") if each.group == name)) as title:
                    print(timed(at, title, name, images), flush=True)
        with chromium(at.env, tree=False, size=(900, 600)) as browser:
            for page in sorted(tasks.folder("tuning").glob("*.html")):
                browser.load(page)
                print(timed(at, browser.evaluate("document.title"), f"{page.stem} by pixels", images), flush=True)


if __name__ == "__main__":
    main()
