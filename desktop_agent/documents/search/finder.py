"""The way in: brings the index up to date, and puts a question to it."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.index import Findings
from desktop_agent.core.phrases import counted
from desktop_agent.documents.search.sources import Sources
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.reranking import Reranker

if TYPE_CHECKING:
    from desktop_agent.documents.search.store import Store

FILE = "documents.db"
_NOT_DAMAGE = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")


@dataclass(frozen=True)
class Finder:
    data: Path
    """The folder of the index."""
    embedder: Embedder | None = None
    reranker: Reranker | None = None
    """Without both models, passages are found by their words alone."""

    def find(self, sources: Sources, question: str, tell: Callable[[str], None], deadline: Deadline) -> Findings:
        from desktop_agent.documents.search import terms
        from desktop_agent.documents.search.store import opened

        path, afresh = self.data / FILE, False
        while True:
            try:
                with opened(path, afresh) as store:
                    return self._find(store, sources, question, tell, deadline)
            except (sqlite3.DatabaseError, OSError) as error:
                if (
                    afresh
                    or isinstance(error, OSError)
                    or getattr(error, "sqlite_errorname", "").startswith(_NOT_DAMAGE)
                ):
                    message = f"I could not use my index of documents, {path}: {error}. Make room, or delete it."
                    raise Failed(message, "index") from error
                tell("The index is damaged, so I am making it anew.")
                afresh = True
            finally:
                terms.forget()

    def _find(
        self, store: "Store", sources: Sources, question: str, tell: Callable[[str], None], deadline: Deadline
    ) -> Findings:
        from desktop_agent.documents.search import answering, checking
        from desktop_agent.documents.search.scope import Scope
        from desktop_agent.documents.search.updating import Update

        embedder = self.embedder if self.embedder and self.embedder.is_installed else None
        models = (embedder, self.reranker) if embedder and self.reranker and self.reranker.is_installed else None
        notes = ["I searched by words alone, since a model is missing. `desktop-agent models add` fetches it."]
        notes *= not models
        if left := Update(store, sources, embedder, tell, deadline).run():
            notes.append(f"Time ran out with {counted(left, 'document')} still to index. Ask again, and I will go on.")
        with store.frozen():
            texts, files = store.texts(), {path: its for path, its in store.files().items() if path in sources.shown}
            read = {path: texts[its.key] for path, its in files.items() if its.key in texts and not its.problem}
            found = answering.findings(Scope.of(store, sources.shown, read), question, models, deadline)
            quoted = {each.path for each in (*found.answers, *found.leads)}
            parts = {path: store.parts(read[path].id) for path in quoted}
        answers = tuple(each for each in found.answers if checking.holds(parts[each.path], each))
        leads = tuple(each for each in found.leads if checking.holds(parts[each.path], each))
        unread = [its.problem for its in files.values() if its.problem]
        unread += [f"{path.name}: {note}" for path, text in read.items() for note in text.notes]
        answers = answers if answers[:1] == found.answers[:1] else ()
        found = replace(found, answers=answers, leads=leads)
        return replace(found, searched=len(read), unread=tuple(unread), notes=tuple(notes))
