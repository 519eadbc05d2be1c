"""What wakes the service: a slot, or a change in a watched folder. An alarm decides nothing."""

import queue
import threading
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC
from pathlib import Path

import watchfiles
from apscheduler.executors.debug import DebugExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from desktop_agent.automation.trigger import Trigger
from desktop_agent.core.schedule import Schedule


class Alarms:
    def __init__(self, wake: threading.Event) -> None:
        self._wake = wake
        self._scheduler = BackgroundScheduler(timezone=UTC, executors={"default": DebugExecutor()})
        self._scheduler.start()
        self._schedules: Mapping[str, Schedule] = {}
        self._folders: set[tuple[Path, int]] = set()
        self._watcher: threading.Thread | None = None
        self._unwatch = threading.Event()
        self._remade: queue.SimpleQueue[Path] = queue.SimpleQueue()

    def remade(self) -> list[Path]:
        """The files that were deleted and made again since the last call, too quickly for a look to tell."""
        return [self._remade.get() for _ in range(self._remade.qsize())]

    def keep(self, schedules: Mapping[str, Schedule], folders: Collection[Path]) -> None:
        """Call it every few seconds: the scheduler's own wait knows nothing of sleep, or of a clock that was set."""
        if schedules != self._schedules:
            self._scheduler.remove_all_jobs()
            for schedule in schedules.values():
                self._scheduler.add_job(self._wake.set, Trigger(schedule), misfire_grace_time=None, coalesce=True)
            self._schedules = schedules
        self._scheduler.wakeup()
        present = set()
        for folder in folders:
            with suppress(OSError):  # A folder that was made anew needs a new watch.
                present.add((folder, folder.stat().st_ino))
        if present != self._folders or (self._watcher and not self._watcher.is_alive()):
            self._watch(present)

    def close(self) -> None:
        self._scheduler.shutdown()
        self._watch(set())

    def _watch(self, folders: Collection[tuple[Path, int]]) -> None:
        self._unwatch.set()
        if self._watcher:
            self._watcher.join()
        self._folders, self._unwatch, self._watcher = set(folders), threading.Event(), None
        if folders:
            self._watcher = threading.Thread(target=self._listen, args=[each for each, _ in folders], daemon=True)
            self._watcher.start()

    def _listen(self, *folders: Path) -> None:
        # Whatever goes wrong here, the service's own rounds still find the files.
        with suppress(OSError, RuntimeError):
            news = watchfiles.watch(
                *folders,
                watch_filter=None,
                debounce=400,
                step=200,
                stop_event=self._unwatch,
                rust_timeout=1000,
                yield_on_timeout=True,
                recursive=False,
            )
            for number, changes in enumerate(news):
                self._note_remade(changes)
                if changes or not number:  # A file may have come before the watch began.
                    self._wake.set()

    def _note_remade(self, changes: Collection[tuple[watchfiles.Change, str]]) -> None:
        deleted = [Path(name) for change, name in changes if change == watchfiles.Change.deleted]
        # An editor that saves in this way first puts the old file aside, under a name that comes and goes.
        is_edit = any(not Path(name).exists() or name.endswith("~") for _, name in changes)
        for path in () if is_edit else deleted:
            self._remade.put(path)
