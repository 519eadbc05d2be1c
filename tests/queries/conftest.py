import pytest

SALES = """Date,Region,Product,Qty,Price
2025-01-15,North,Lamp,2,10.50
2025-02-03,south,Desk Chair,1,120.00
2025-03-09,North,Desk Chair,3,119.99
2025-03-31,South,Lamp,10,9.95
2025-04-01,South,Mug,,4.00
2025-04-05,East,Mug,7,4.25
"""


@pytest.fixture
def answer(ask, do, home):
    """Asks about a table, with a clerk that gives `readings` in turn. Gives the run."""
    home.add("sales.csv", content=SALES.encode())

    def run(words, *readings, content=None, more="", name='name="sales.csv"'):
        if content is not None:
            home.add("sales.csv", content=content if isinstance(content, bytes) else content.encode())
        pieces = ", ".join(f'ask="{each}"' for each in ([words] if isinstance(words, str) else words))
        return ask("as planned", f"query({name}, {pieces}{more})", *readings)

    return run


def cells(run):
    """The bare outcome, without its header."""
    assert run.status == "done", run.answer
    lines = run.results[-1].text.splitlines()
    return " / ".join(" ".join(each.split()) for each in lines[len(lines) > 1 :])
