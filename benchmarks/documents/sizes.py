"""How time and memory go with the size of a table, and of a folder."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

import psutil

from benchmarks.documents import asking, corpus, matching
from benchmarks.documents.trial import Home, Options, Outcome, Scores, open_home
from benchmarks.jobs.footprint import footprint
from desktop_agent.core.plan import Step

_SPELLINGS = {"clean": (",", "."), "semicolons and decimal commas": (";", ",")}
_REGIONS = ("North", "South", "East", "West")


def write_sales(file: Path, rows: int, delimiter: str, point: str) -> float:
    """Gives the sum of the amounts, which is kept in whole cents."""
    random, total = Random(file.name), 0
    with file.open("w", encoding="utf-8") as out:
        print("Order", "Date", "Region", "Units", "Amount", sep=delimiter, file=out)
        for number in range(rows):
            total += (cents := random.randrange(100, 250_000))
            day, amount = f"2025-{number % 12 + 1:02}-{number % 28 + 1:02}", f"{cents // 100}{point}{cents % 100:02}"
            out.write(delimiter.join((f"S{number}", day, _REGIONS[cents % 4], str(number % 9 + 1), amount)) + "\n")
    return total / 100


def million(options: Options) -> Scores:
    def summed(home: Home, name: str, rows: int, spelling: str, is_direct: bool) -> str:
        # Each has rows of its own, so that nothing is served from what an earlier one left in memory.
        total = write_sales(file := home.documents / name, rows, *_SPELLINGS[spelling])
        call = Step("query", {"name": name, "ask": "what is the total amount"})
        outcome = home.attempt(f"what is the total amount in {name}", call if is_direct else None)
        file.unlink()
        verdict = outcome.verdict(matching.figures(outcome.result.text) == [total])
        if options.failures and verdict != "right":
            outcome.show(f"{verdict.upper()} {name}", total)
        return f"{verdict}, {outcome.seconds:.1f} s"

    rows, scores = options.sample or 1_000_000, {}
    with open_home(options) as home:
        summed(home, "small.csv", 50, "clean", options.direct)  # Loads the models.
        for spelling, (first, second) in zip(_SPELLINGS, (("sales", "takings"), ("export", "revenue")), strict=True):
            scores[f"{rows:,} rows, {spelling}: the step"] = summed(home, f"{first}.csv", rows, spelling, True)
            if not options.direct:
                scores[f"{rows:,} rows, {spelling}: the request"] = summed(home, f"{second}.csv", rows, spelling, False)
    return scores


@contextmanager
def _watching_memory() -> Iterator[list[float]]:
    """The megabytes of this process and all its children, five times a second."""
    ended, readings = threading.Event(), [footprint(psutil.Process()).megabytes]

    def watch() -> None:
        while not ended.wait(0.2):
            readings.append(footprint(psutil.Process()).megabytes)

    (watcher := threading.Thread(target=watch)).start()
    try:
        yield readings
    finally:
        ended.set()
        watcher.join()


def _timed(outcome: Outcome) -> str:
    trouble = "" if outcome.run.status == "done" else f", but: {outcome.run.answer.splitlines()[0]}"
    return f"{outcome.seconds:.1f} s{trouble}"


def scaling(options: Options) -> Scores:
    """Always direct, and each size in a new home. Every figure includes the answering of one question."""
    most, case, scores = options.sample or 2000, asking.load(options.set)[0], Scores()
    for size in (max(1, most // 10), max(1, most * 3 // 10), most):
        source = corpus.folder_of(corpus.papers(options.set, size))
        with open_home(replace(options, keep=None)) as home:
            (home.path / "Desktop/note.txt").write_text("The spare key is with the caretaker.", "utf-8")
            home.attempt("load the models", Step("ask", {"folder": "Desktop", "question": "who has the spare key"}))
            asking.stock(home, source)
            with _watching_memory() as megabytes:
                first = home.attempt(case.request, case.call)
            again = home.attempt(case.request, case.call)
            folder = home.documents / asking.FOLDER
            with min(folder.rglob("*.txt"), default=folder / "new.txt").open("a", encoding="utf-8") as file:
                file.write("\nA copy of this was sent to the accountant.\n")
            changed = home.attempt(case.request, case.call)
        scores |= {
            f"{size:,} documents: indexing": f"{_timed(first)} ({1000 * first.seconds / size:.0f} ms each)",
            f"{size:,} documents: peak memory": f"{max(megabytes):,.0f} MB, from {megabytes[0]:,.0f} MB before",
            f"{size:,} documents: asking again": _timed(again),
            f"{size:,} documents: asking with one file changed": _timed(changed),
        }
    return scores
