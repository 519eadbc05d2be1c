"""From a question to its evidence: which documents it means, their best sentences, and whether to trust those."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.index import Evidence, Findings, Quote
from desktop_agent.documents.search import chinese, english, retrieval, sentences, terms
from desktop_agent.documents.search.clue import Clue
from desktop_agent.documents.search.judges import ByMeaning, ByWords
from desktop_agent.documents.search.scope import Scope
from desktop_agent.documents.search.sentences import Sentence
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.reranking import Reranker

MOST_ANSWERS = 3
MOST_QUOTED = 480
"""In characters, where a second sentence is added."""
_MOST_READ, _MOST_RERANKED = 48, 12
_CERTAIN = 9.0
_FURTHEST_LEAD = 4.5


def findings(scope: Scope, question: str, models: tuple[Embedder, Reranker] | None, deadline: Deadline) -> Findings:
    question = " ".join(terms.normal(question).replace("\0", " ").split()).rstrip("?.!。 ")
    if models:
        question = english.mended(question, scope, models[0].knows)
    spelt = english.clues(question, scope, models[0].knows if models else lambda word: False)
    clues = sorted([*spelt, *chinese.clues(question, scope)], key=lambda each: each.start)
    judge = ByWords(scope, question, clues)
    if models and not terms.has_han("".join(each.word for each in judge.matter)) and not terms.is_chinese(question):
        judge = ByMeaning(scope, question, clues, *models, deadline)
    texts = set(scope.sources).intersection(*(each.texts for each in judge.names))
    if not (texts and clues):
        return Findings(unknown=_phrases(question, judge.names))
    ids = retrieval.passages(scope, texts, clues, judge.asked)
    scores = judge.scores(sentences.of(scope, ids, question, judge.names, _MOST_READ), _MOST_RERANKED)
    if not scores:
        return Findings(nearest=_path(scope, min(texts), clues) if len(texts) == 1 and judge.names else None)
    ranked = sorted(scores, key=lambda each: -scores[each])
    best = ranked[0]
    others = [each for each in ranked[1:] if not each.is_like(best)]
    lead = scores[best] - scores[others[0]] if others else 3
    support = _CERTAIN
    if judge.matter:
        support = judge.support(best, scores[best], lead, _rival(judge, best.text, texts) - scores[best])
    elif len(texts) == len(scope.sources) > 1 and not any(map(best.has, clues)):
        return Findings()  # Only their folder is named, so one sentence would do as well as another.
    close = [each for each in ranked if scores[best] - scores[each] < judge.close]
    chosen = _differing(close, ranked, scores, judge)
    if len(chosen) > 1:
        # A word that no document has may be the name of one that is not there.
        support -= 2 * any(not (each.texts or terms.has_han(each.word)) for each in judge.matter)
        quoted = [[each] for each in chosen]
    else:
        second = [each for each in close[1:] if each.text == best.text and each.words != best.words][:1]
        quoted = [[best, *(each for each in second if len(best.words + each.words) < MOST_QUOTED)]]
    answers = tuple(_evidence(scope, each, clues) for each in quoted)
    leads = chosen if len(chosen) > 1 else _leads(ranked, scores)
    is_named = bool(judge.names) or any(best.text in each.called and each.weight > 0.6 for each in clues)
    return Findings(
        answers,
        support,
        judge.plain,
        has_more=len(chosen) == MOST_ANSWERS and len(scope.siblings(best.text) & texts) >= MOST_ANSWERS,
        nearest=answers[0].path if is_named else None,
        leads=tuple(_evidence(scope, [each], clues) for each in leads),
    )


def _differing(
    close: Sequence[Sentence], ranked: Sequence[Sentence], scores: Mapping[Sentence, float], judge: ByWords
) -> list[Sentence]:
    """The best sentence, and the like from each other document that the question fits no worse."""
    best = ranked[0]
    telling = [each for each in judge.clues if each.identifies(best.text, judge.scope) and not best.has(each)]
    telling += [each for each in judge.clues if best.text in each.called]
    chosen = {best.text: best}
    for each in ranked:
        is_rival = each in close or (each.is_like(best) and scores[best] - scores[each] < 2 * judge.close)
        fits = all(clue.identifies(each.text, judge.scope) or each.has(clue) for clue in telling)
        if is_rival and fits and all(each.words != other.words for other in chosen.values()):
            chosen.setdefault(each.text, each)
    return list(chosen.values())[:MOST_ANSWERS]


def _leads(ranked: Sequence[Sentence], scores: Mapping[Sentence, float]) -> list[Sentence]:
    leads: list[Sentence] = []
    for each in ranked:
        if scores[ranked[0]] - scores[each] < _FURTHEST_LEAD and not any(map(each.is_like, leads)):
            leads.append(each)
    return leads[:MOST_ANSWERS]


def _rival(judge: ByWords, text: int, meant: Collection[int]) -> float:
    """The score of the best clause that its siblings have and this document lacks. That may be the one asked for."""
    scope = judge.scope
    if not (siblings := scope.siblings(text).difference(meant) if judge.names else None):
        return -99.0
    found = retrieval.passages(scope, siblings, judge.matter, judge.asked)
    own = retrieval.passages(scope, [text], judge.matter, judge.asked)
    ours = sentences.of(scope, own, judge.question, (), 4 * _MOST_READ)
    theirs = {each.wording: each for each in sentences.of(scope, found[:30], judge.question, (), _MOST_READ)}
    new = [each for each in theirs.values() if not any(each.is_like(other) for other in ours)]
    return max(judge.scores(new, MOST_ANSWERS).values(), default=-99.0)


def _evidence(scope: Scope, chosen: Sequence[Sentence], clues: Sequence[Clue]) -> Evidence:
    quotes = (
        Quote(each.words, each.passage.place, each.passage.heading, each.passage.is_ocr, each.passage.is_row)
        for each in chosen
    )
    return Evidence(_path(scope, chosen[0].text, clues), tuple(quotes))


def _path(scope: Scope, text: int, clues: Sequence[Clue]) -> Path:
    """Of several copies, the one whose name fits the question best."""
    paths = scope.sources[text].paths
    return min(paths, key=lambda path: (-sum(each.terms <= paths[path] for each in clues), len(str(path))))


def _phrases(question: str, names: Sequence[Clue]) -> tuple[str, ...]:
    """The names as they were written, with neighbours joined. Those that no document has, or else all."""
    runs: list[list[Clue]] = []
    for name in names:
        if runs and name.start - runs[-1][-1].end <= 1:
            runs[-1].append(name)
        else:
            runs.append([name])
    absent = [run for run in runs if not frozenset.intersection(*(each.texts for each in run))]
    return tuple(question[run[0].start : run[-1].end] for run in absent or runs)
