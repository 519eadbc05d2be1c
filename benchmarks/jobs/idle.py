"""What a service with three jobs costs at rest, once it has unloaded the model."""

import time
from random import Random

import psutil

from benchmarks.jobs.footprint import footprint
from benchmarks.jobs.home import awaited, home

_MOST_PERCENT, _MOST_MEGABYTES = 1, 200


def measure(seconds: int, seed: int) -> list[str]:
    with home(has_desktop=True) as at:
        (at.data / "config.toml").write_text("[model]\nunload_minutes = 1\n")
        (at.folder("Reports") / "march.pdf").write_bytes(Random(seed).randbytes(1000))
        at.folder("Away")
        service = at.serve()
        at.add("arrival", "--watch", str(at.folder("Inbox")), "--skill", "put-away")
        at.add("called", "--hotkey", "super+j", "--skill", "type-here")
        print(f"Before the model: {footprint(service)}", flush=True)
        at.add("timed", "--when", "on 29 February at 4:00", "copy the pdfs in Documents/Reports to Documents/Away")
        print(f"With the model: {footprint(service)}", flush=True)
        if not (_maps(service, ".gguf") and _maps(service, "onnxruntime")):
            return ["The service did not load both the model and the embedder."]
        awaited("the model to be unloaded", lambda: not _maps(service, ".gguf"), every=1)
        time.sleep(2)
        first = footprint(service)
        time.sleep(seconds)
        last = footprint(service)
        percent = 100 * (last.cpu_seconds - first.cpu_seconds) / seconds
        print(f"Unloaded: {last}; {percent:.2f}% of one core over {seconds} seconds")
        for each in (service, *service.children(recursive=True)):
            name = next(word for word in each.cmdline() if "desktop_agent" in word)
            print(f"  {each.memory_info().rss / 1e6:6.1f} MB  {name}")
        checks = {
            f"It takes {_MOST_PERCENT}% of a core or more.": percent >= _MOST_PERCENT,
            f"It holds {_MOST_MEGABYTES} MB or more.": max(first.megabytes, last.megabytes) >= _MOST_MEGABYTES,
        }
        return at.troubles() + [text for text, is_so in checks.items() if is_so]


def _maps(service: psutil.Process, piece: str) -> bool:
    try:
        return any(piece in found.path for each in (service, *service.children(True)) for found in each.memory_maps())
    except psutil.NoSuchProcess:  # A child is just ending.
        return service.is_running() and _maps(service, piece)
