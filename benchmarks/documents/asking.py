"""Questions over a folder of documents, a quarter of which have no answer there."""

import shutil
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from benchmarks.documents import corpus
from benchmarks.documents.matching import Cell, holds
from benchmarks.documents.sets import read, sampled
from benchmarks.documents.trial import Home, Options, Scores, Verdict, median, mishaps, open_home, progress, share
from desktop_agent.core.plan import Step
from desktop_agent.core.result import Result

FOLDER = "Papers"
LONGEST_ANSWER = 600
"""In characters. A whole page would hold the value, and answer nothing."""


@dataclass(frozen=True)
class Case:
    request: str
    question: str
    source: str = ""
    """None if there is no answer."""
    value: Cell = ""

    @property
    def call(self) -> Step:
        return Step("ask", {"folder": FOLDER, "question": self.question})

    def is_sourced(self, result: Result, among: int) -> bool:
        return any(path.as_posix().endswith(f"/{self.source}") for path in result.files[:among])

    def is_right(self, result: Result) -> bool:
        if not self.source:
            return result.status == "empty"
        is_given = len(result.text) <= LONGEST_ANSWER and holds(result.text, self.value)
        return result.status == "ok" and is_given and self.is_sourced(result, 1)


def load(name: str) -> list[Case]:
    """A question names a document, and then the value: by its name in a family, or else as it is written."""
    data, papers = read(name, "ask"), {each.key: each for each in corpus.papers(name)}
    frames = {True: cycle(data["requests"]), False: cycle(data["chinese requests"])}

    def case(question: str, source: str = "", value: Cell = "") -> Case:
        return Case(next(frames[max(question) < "一"]).format(question), question, source, value)

    answered = [
        case(question, papers[key].file, papers[key].values[value] if papers[key].values else value)
        for key, value, question in data["answered"]
    ]
    return [*answered, *map(case, data["unanswered"])]


def stock(home: Home, source: Path) -> None:
    """Dates are kept, so that a home that is used again need not be indexed again."""
    shutil.copytree(source, home.documents / FOLDER, dirs_exist_ok=True)


def score(options: Options) -> Scores:
    cases = sampled(load(options.set), options.sample)
    results, verdicts, seconds = list[tuple[Case, Result]](), list[Verdict](), []
    with open_home(options) as home:
        stock(home, corpus.folder_of(corpus.papers(options.set)))
        indexing = home.attempt("index them", Case("", "what is the address").call).seconds
        for number, case in enumerate(cases, 1):
            outcome = home.attempt(case.request, case.call if options.direct else None)
            results.append((case, result := outcome.result))
            verdict = outcome.verdict(case.is_right(result))
            is_missed = verdict == "silently wrong" and result.status == "empty"
            verdicts += [verdict] * (not is_missed)
            seconds.append(outcome.seconds)
            if options.failures and verdict != "right":
                expected = f"{case.value} in {case.source}" if case.source else "not found"
                sources = [path.name for path in result.files[:3]]
                outcome.show(f"{'MISSED' if is_missed else verdict.upper()} {case.request} {sources}", expected)
            progress(number, len(cases))
    answerable = [(case, result) for case, result in results if case.source]
    return {
        "right source in the top 3": share([case.is_sourced(result, 3) for case, result in answerable]),
        "right answer": share([case.is_right(result) for case, result in answerable]),
        '"not found", with no answer': share([case.is_right(result) for case, result in results if not case.source]),
        '"not found", with an answer': str(len(cases) - len(verdicts)),
        **mishaps(verdicts),
        "median seconds": median(seconds),
        "seconds for the first question, with indexing": f"{indexing:.0f}",
    }
