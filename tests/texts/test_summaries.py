import itertools

import pytest

from desktop_agent.core.errors import Failed, Stopped
from desktop_agent.core.model import Reading
from desktop_agent.skills import summarizing
from tests.texts.conftest import inside

NOTICE = (
    "The pool will be closed until 12 May while the roof is mended. Members will not be charged for those weeks. "
    "The gym stays open, and lessons move to the school in Alder Road. Ask Priya at the desk if you need a locker."
)
CHINESE = (
    "因小区供水管道老化，物业将于{0}月12日停水维修。请{0}号楼的住户提前储水，并关好家中的水龙头。"
    "第{0}期维修费用由公共维修基金支付，不向业主另行收费。"
)
DECISION = "The board decided to close the Derby depot, as the cost of the depot has doubled."


def report(pages=30):
    """As `read` hands on a PDF: wrapped lines, and a footer on each page."""
    words = ["".join(each) for each in itertools.product("bdfgkl", "aeiou", "mnprst", "aeiou", "xz")]
    body = [
        f"[page {page + 1}]\n"
        + "".join(
            f"Staff at the depot looked into {words[page * 30 + line]} and into the other matters that\nwere raised.\n"
            for line in range(30)
        )
        + f"\nConclusion\n{DECISION}\n" * (page == 21)
        + f"\nAnnual review, page {page + 1}\n"
        for page in range(pages)
    ]
    return "\n".join(body).encode()


def first_sentence(text):
    return next(line for line in text.splitlines() if "." in line).partition(". ")[0].rstrip(".") + "."


@pytest.mark.parametrize("plan", ["summarize()", "proofread()", "rewrite()", 'classify(label="bill")'])
def test_with_no_text_and_no_file_it_asks(do, plan):
    run = do(plan)
    assert (run.status, "Name a file" in run.answer) == ("question", True)


def test_a_long_report_is_read_in_stages_within_a_budget(do, home, model, agent):
    home.add("Documents/review.txt", content=report())
    model.answer = first_sentence
    run = do('summarize(name="review.txt")')
    *parts, summing_up = model.read
    assert len(parts) == 4
    assert sum(len(inside(each)) for each in parts) < 1.05 * summarizing.BUDGET
    assert DECISION in "".join(parts)
    assert "Annual review" not in "".join(parts)
    assert inside(summing_up).count("\n") == 3
    assert "- Pages 1–" in run.answer
    assert "–30: " in run.answer
    assert "The model read 13% of the text" in run.answer


def test_a_part_that_fails_gives_its_own_sentences_and_the_others_stand(do, home, model):
    home.add("Documents/review.txt", content=report())
    model.answer = lambda text: "Staff at the depot lost 77 vans." if "Conclusion" in text else first_sentence(text)
    run = do('summarize(name="review.txt")')
    (quoted,) = (line for line in run.answer.splitlines() if "its own key sentences" in line)
    assert DECISION in quoted
    assert "77" not in run.results[0].text


def test_a_stop_ends_it_between_stages(do, home, model, agent):
    def stop(text):
        agent.deadline().stop.set()
        return first_sentence(text)

    home.add("Documents/review.txt", content=report())
    model.answer = stop
    assert (do('summarize(name="review.txt")').status, len(model.read)) == ("stopped", 1)


def test_each_file_gets_its_own_and_a_bad_one_is_reported(do, home, model):
    home.add("Notes/a.txt", content=NOTICE.encode())
    home.add("Notes/b.pdf", content=b"%PDF-1.7 broken")
    home.add("Notes/c.txt", content=NOTICE.replace("pool", "sauna").encode("utf-16"))
    home.add("Notes/d.txt", content=b"")
    model.answer = first_sentence
    run = do('summarize(folder="Notes"); write(file="Documents/gist.txt", text=$1)')
    assert "b.pdf" in run.answer
    assert "no text in Notes/d.txt" in run.answer
    gist = first_sentence(NOTICE)
    expected = f"[Notes/a.txt]\n{gist}\n\n[Notes/c.txt]\n{gist.replace('pool', 'sauna')}\n"
    assert (home / "Documents/gist.txt").read_text() == expected


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ("The pool is closed until 21 May.", "21 May"),
        ("The pool is closed until 12 June.", "12 June"),
        ("The pool is closed for three weeks.", "three"),
        ("The pool is closed while Bob mends the roof.", "Bob"),
        ("Members will be charged for those weeks.", '"not"'),
        ("Das Schwimmbad bleibt geschlossen.", "strayed"),
        ("BANANA", "strayed"),
        ("The pool is closed. The pool is closed.", "repeated itself"),
        (NOTICE.replace(". ", "; "), "no shorter"),
        (Reading("The pool is", finished=False), "cut short"),
        ("", "empty"),
    ],
)
def test_a_bad_summary_gives_way_to_the_texts_own_sentences(do, model, answer, why):
    model.answer = answer
    run = do(f'summarize(text="{NOTICE}")')
    assert why in run.answer
    assert "the text's own key sentences" in run.answer
    assert all(each in NOTICE for each in run.results[0].text.split(" … "))


@pytest.mark.parametrize(
    "answer",
    [
        "The pool is closed until May 12th. The roof will cost £9,000.",
        Reading("Summary: The pool is closed until May 12th. The gym", finished=False),
    ],
)
def test_the_sound_sentences_of_a_summary_are_kept(do, model, answer):
    model.answer = answer
    assert do(f'summarize(text="{NOTICE}")').results[0].text == "The pool is closed until May 12th."


def test_a_language_beyond_the_model_costs_one_stage(do, home, model):
    home.add("Documents/通知.txt", content="\n".join(map(CHINESE.format, range(1, 60))).encode("gb18030"))
    model.answer = "The water will be cut off."
    run = do('summarize(name="通知.txt")')
    assert len(model.read) == 1
    assert "own key sentences" in run.answer
    assert "停水维修" in run.results[0].text


@pytest.mark.parametrize(
    ("error", "status"), [(Failed("Not installed.", "no_model"), "failed"), (Stopped(), "stopped")]
)
def test_the_models_own_failure_is_not_met_again_for_each_file(do, home, model, error, status):
    def fail(text):
        raise error

    home.add("Notes/a.txt", "Notes/b.txt", content=NOTICE.encode())
    model.answer = fail
    assert (do('summarize(folder="Notes")').status, len(model.read)) == (status, 1)


def test_a_file_that_an_earlier_step_moves_is_read_where_it_lands(do, home, model):
    home.add("Downloads/a.txt", content=NOTICE.encode())
    model.answer = first_sentence
    run = do('move(name="a.txt", to="Documents"); summarize(files=$1)')
    assert f"Documents/a.txt:\nThe model's summary, which may be wrong:\n{first_sentence(NOTICE)}" in run.answer


def test_a_job_summarizes_files_that_come_later(add, fire, home, model):
    add("summarize the files in Downloads", 'summarize(folder="Downloads")')
    home.add("Downloads/a.txt", content=NOTICE.encode())
    model.answer = first_sentence
    assert first_sentence(NOTICE) in fire().answer
