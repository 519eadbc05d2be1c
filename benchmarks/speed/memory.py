"""The peak memory of all the product's processes, window and service included, with the default models."""

import argparse
import subprocess
import sys
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.jobs.home import Home, awaited, home
from benchmarks.window.seat import seat

TARGET_MEGABYTES = 3000
_FILES = {
    "Downloads/lease.pdf": "A lease",
    "Documents/sales.csv": "region,item,units\nsouth,lamp,4\nnorth,lamp,7\nsouth,desk,2\n",
    "Documents/Flat/tenancy.txt": "The rent is 900 euros a month.\n\nEither side may end it with 60 days' notice.",
    "Documents/Flat/boiler.txt": "The boiler was serviced in March.\n\nIts warranty runs for five years.",
    "Documents/script.txt": "Scene one\n",
}
_CHORES = {
    "A file chore": ["move the PDFs in Downloads to Documents"],
    "A table question": ["how many units did we sell in the south, in sales.csv?"],
    "A question about documents": ["what is the notice period, going by my Flat folder?"],
    "Operating an app": ["turn on line numbers", "--window", "Mousepad"],
    "An answer in words": ["good evening!"],
}
"""In one service, so each adds to what the earlier ones have loaded. The last brings in the largest model."""


@dataclass(frozen=True)
class Held:
    """By one process, in megabytes. The proportional share counts a page that several map only once in all."""

    module: str
    resident: float
    proportional: float


def main() -> None:
    argparse.ArgumentParser("python -m benchmarks.speed memory", description=__doc__).parse_args()
    print("| Through | Peak resident | Peak proportional (PSS) | Processes |\n|---|---|---|---|", flush=True)
    peak: Sequence[Held] = ()
    with home(has_desktop=True) as at, ThreadPoolExecutor(1) as pool:
        for name, text in _FILES.items():
            (at.path / name).parent.mkdir(exist_ok=True)
            (at.path / name).write_text(text)
        desktop = psutil.Process().children(recursive=True)
        with seat(at) as user:
            user.await_focus()
            awaited("the service", (at.data / "service/socket").exists)
            for title, words in _CHORES.items():
                chore, samples = pool.submit(_do, at, words), []
                while wait([chore], 0.2).not_done:
                    samples.append(_held(desktop))
                chore.result()
                most = max(*samples, _held(desktop), peak, key=_resident)
                shared = max(sum(each.proportional for each in some) for some in (*samples, most))
                print(f"| {title} | {_resident(most):,.0f} MB | {shared:,.0f} MB | {len(most)} |", flush=True)
                peak = most
    verdict = "met" if _resident(peak) < TARGET_MEGABYTES else "NOT met"
    print(f"\nThe target of under {TARGET_MEGABYTES:,} MB resident is {verdict}. At the peak:")
    print(*(f"- {each.module}: {each.resident:,.0f} MB" for each in peak), sep="\n")


def _do(at: Home, words: Sequence[str]) -> None:
    if "--window" not in words:
        at.command("run", *words, "--yes")
        return
    command = ["mousepad", str(at.documents / "script.txt")]
    with subprocess.Popen(command, env=at.env, stderr=subprocess.DEVNULL) as app:
        try:
            shown = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Mousepad"]
            subprocess.run(shown, env=at.env, capture_output=True, timeout=60, check=True)
            at.command("run", *words, "--yes")
        finally:
            app.kill()


def _held(desktop: Collection[psutil.Process]) -> list[Held]:
    """The product's processes are the Python ones that came after the desktop's own."""
    found, python = [], Path(sys.executable).resolve()
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if process not in desktop and Path(process.exe()) == python:
                words, memory = process.cmdline(), process.memory_full_info()
                module = next((i for i, word in enumerate(words) if word.startswith("desktop_agent")), 1)
                found.append(Held(" ".join(words[module : module + 2])[:60], memory.rss / 1e6, memory.pss / 1e6))
    return found


def _resident(processes: Sequence[Held]) -> float:
    return sum(each.resident for each in processes)
