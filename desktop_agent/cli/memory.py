"""The commands that list, change and forget remembered facts."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from desktop_agent.agent.memory import Recollection
from desktop_agent.cli.output import emit, table
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.core.memory import Fact
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.llm.embedding import Embedder
from desktop_agent.store.database import connect
from desktop_agent.store.facts import Facts

app = typer.Typer()
Words = Annotated[list[str], typer.Argument(metavar="FACT", help="Such as: invoices go to Documents/Tax")]


@app.command("list")
def list_() -> None:
    """List the facts, the oldest first."""
    with _opened() as memory:
        facts = memory.all()
    emit([*map(_view, facts)], table([(str(each.number), visible(each.text)) for each in facts], "No facts yet."))


@app.command()
def add(words: Words) -> None:
    """Remember a fact. One that gives the same thing another place is replaced."""
    with _opened() as memory:
        fact, outdated = memory.add(" ".join(words))
    instead = f" It takes the place of:{listed([each.text for each in outdated], len(outdated))}" * bool(outdated)
    emit({**_view(fact), "replaced": [*map(_view, outdated)]}, f"Remembered as number {fact.number}.{instead}")


@app.command()
def change(
    which: Annotated[str, typer.Argument(metavar="NUMBER", help="A fact's number, or some of its words.")], words: Words
) -> None:
    """Reword a fact."""
    with _opened() as memory:
        fact = memory.change(old := memory.named(which), " ".join(words))
    emit(_view(fact), f"Changed. It was: {visible(old.text)}")


@app.command()
def remove(
    which: Annotated[
        list[str] | None, typer.Argument(metavar="NUMBER", help="A fact's number, or some of its words.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Forget every fact.")] = False,
) -> None:
    """Forget a fact."""
    if bool(which) == every:
        raise BadUsage("Name one fact, or pass --all.")
    with _opened() as memory:
        facts = [memory.named(" ".join(which))] if which else memory.all()
        for each in facts:
            memory.facts.remove(each)
    lines = listed([each.text for each in facts], len(facts))
    emit({"removed": [*map(_view, facts)]}, f"Forgot {counted(len(facts), 'fact')}.{lines}")


def _view(fact: Fact) -> dict[str, object]:
    return {"id": fact.number, "text": fact.text}


@contextmanager
def _opened() -> Iterator[Recollection]:
    with closing(connect(data_folder())) as database:
        yield Recollection(Facts(database), Embedder(models_folder()))
