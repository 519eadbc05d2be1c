import pytest

from tests.automation.conftest import add, fire, propose  # noqa: F401
from tests.paper.making import numbered


@pytest.mark.parametrize(
    ("call", "made"),
    [
        ('merge(folder="Downloads", kind="pdf", to="Documents/all.pdf")', "Documents/all.pdf"),
        ('convert(folder="Downloads", kind="pdf", format="png", to="Documents")', "Documents/a page 2.png"),
        ('convert(folder="Downloads", kind="pdf", format="txt")', "Downloads/a.txt"),
        ('split(folder="Downloads", kind="pdf", pages="2", to="Seconds")', "Downloads/Seconds/a page 2.pdf"),
        ('rotate(folder="Downloads", kind="pdf", to="Documents")', "Documents/a rotated.pdf"),
        ('shrink(folder="Downloads", kind="pdf", to="Documents")', "Documents/a.pdf"),
    ],
)
def test_a_job_is_granted_what_it_needs_for_files_that_come_later(add, fire, do, home, call, made):  # noqa: F811
    add("as planned", call)
    home.add("Downloads/a.pdf", content=numbered(2))
    run = fire()
    assert run.status == "done", run.answer
    assert made in home.files()


def test_a_job_does_not_work_again_on_what_it_made(add, fire, do, home):  # noqa: F811
    add("as planned", 'rotate(folder="Downloads", kind="pdf")')
    home.add("Downloads/a.pdf", content=numbered(1))
    fire()
    fire()
    assert "Downloads/a rotated rotated.pdf" not in home.files()
