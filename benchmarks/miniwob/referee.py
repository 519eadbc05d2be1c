"""Starts a seeded MiniWoB++ episode with no time limit, and tells how it ended."""

import importlib.util
from pathlib import Path

from benchmarks.browser import Browser

TASKS = Path(__file__).with_name("tasks.txt").read_text("utf-8").split()
"""The only tasks that may be run or read. The others are kept unseen, as a check on these."""


def start(browser: Browser, task: str, seed: int) -> str:
    """Returns the instruction."""
    # Importing the package would need gymnasium and selenium, and only its pages are wanted.
    if not (package := importlib.util.find_spec("miniwob")) or not package.origin:
        raise OSError("MiniWoB++ is not installed: pip install --no-deps miniwob==1.1.0")
    browser.load(Path(package.origin).parent / "html" / "miniwob" / f"{task}.html")
    browser.wait_for("!!core.cover_div")
    steps = (
        f"Math.seedrandom({seed})",
        "core.setDataMode('train')",
        "core.EPISODE_MAX_TIME = 2e9",  # Any longer overflows the browser's timer.
        "core.countdownTimer = () => {}",
        "core.startEpisodeReal()",
        "core.cover_div.onclick = null",  # Or a click after the end would start a new episode.
        "document.querySelectorAll('#reward-display, #click-canvas').forEach(each => each.style.display = 'none')",
    )
    browser.evaluate("; ".join(steps))
    browser.wait_for("WOB_TASK_READY")
    said = browser.evaluate("core.getUtterance()")
    return str(said["utterance"] if isinstance(said, dict) else said)


def is_won(browser: Browser) -> bool:
    return bool(browser.evaluate("WOB_DONE_GLOBAL && WOB_RAW_REWARD_GLOBAL == 1"))
