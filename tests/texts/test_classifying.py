import zipfile

import pytest

from tests.texts.conftest import inside

SORT = 'classify(folder="Scans", label="bill", label="letter", sort=true)'


def offered(prompt):
    return prompt.rpartition(": ")[2].rstrip("?").split(", ")


def by_its_word(prompt):
    """Gives the label that the text names, and for "blurred" whichever comes first."""
    text, labels = inside(prompt).lower(), offered(prompt)
    best = labels[0] if "blurred" in text else next((each for each in labels if each in text), "other")
    return {best: 0.97}


@pytest.fixture(autouse=True)
def scans(home, model):
    model.answer = by_its_word
    for name, text in {"a": "A bill.", "b": "A letter.", "c": "A poem.", "d": "Blurred."}.items():
        home.add(f"Scans/{name}.txt", content=text.encode())


def test_each_gets_a_label_or_none_and_a_liking_for_the_first_is_unsure(do, home):
    before = home.files()
    run = do('classify(folder="Scans", label="bill", label="letter")', yes=False)
    assert run.results[0].text.splitlines() == [
        "Scans/a.txt: bill",
        "Scans/b.txt: letter",
        "Scans/c.txt: none fits",
        "Scans/d.txt: unsure, perhaps bill or letter",
    ]
    assert ([each.name for each in run.results[0].files], home.files()) == (["a.txt", "b.txt"], before)


def test_a_sorting_is_previewed_asks_the_model_once_and_can_be_undone(do, home, agent, model):
    home.add("Scans/e.pdf", content=b"%PDF-1.7 broken")
    before = home.files()
    run = do(SORT, yes=False)
    assert "Move Scans/a.txt → Scans/bill/a.txt" in run.answer
    assert "Move Scans/b.txt → Scans/letter/b.txt" in run.answer
    assert "3 files not moved" in run.answer
    assert (home.files(), len(model.read)) == (before, len(set(model.read)))
    run = agent.answer(run.id, True)
    assert home.files() == ["Scans/bill/a.txt", "Scans/c.txt", "Scans/d.txt", "Scans/e.pdf", "Scans/letter/b.txt"]
    assert "e.pdf" in run.answer
    agent.undo(run.id)
    assert (home.files(), (home / "Scans/bill").exists()) == (before, False)


def test_a_folder_that_is_there_is_used_and_nothing_in_it_is_overwritten(do, home):
    home.add("Scans/Bills/a.txt", "Scans/letter")
    run = do('classify(folder="Scans", kind="txt", label="bill", label="letter", sort=true)')
    assert {"Scans/Bills/a.txt", "Scans/Bills/a (2).txt", "Scans/b.txt"} <= set(home.files())
    assert "Scans/b.txt: letter, but not moved" in run.answer


def test_sorting_again_moves_nothing(do, home):
    do(SORT)
    before = home.files()
    assert "already" in do(SORT.replace("sort=", "subfolders=true, sort=")).answer
    assert home.files() == before


@pytest.mark.parametrize(("label", "folder"), [("../../up", "up"), ("in/out: 2", "in-out-2"), ("con", "con_")])
def test_a_label_becomes_a_plain_folders_name(do, home, model, label, folder):
    model.answer = lambda prompt: {label: 1}
    do(f'classify(name="a.txt", label="{label}", sort=true)')
    assert f"Scans/{folder}/a.txt" in home.files()


@pytest.mark.parametrize("plan", ['classify(name="a.txt", label="..")', 'classify(text="hi", label="a", sort=true)'])
def test_what_cannot_be_done_is_a_question(do, plan):
    assert do(plan).status == "question"


def test_the_users_own_label_for_the_rest_is_taken(do, model):
    model.answer = lambda prompt: {offered(prompt)[-1]: 1}
    assert do('classify(text="A poem.", label="Misc", label="bill")').results[0].text == "Misc"


def test_an_answer_outside_the_labels_moves_nothing(do, home, model):
    before, model.answer = home.files(), lambda prompt: {"../x": 1}
    assert ("unsure" in do(SORT).answer, home.files()) == (True, before)


def test_the_model_reads_a_short_excerpt_of_a_long_document(do, home, model):
    home.add("Scans/long.txt", content=b"A letter.\n" + b"".join(b"Line %d goes on.\n" % n for n in range(20_000)))
    assert "long.txt: letter" in do('classify(name="long.txt", label="bill", label="letter")').answer
    assert len(inside(model.read[0])) <= 600


def test_files_that_are_yet_to_be_unpacked_are_labelled_but_not_moved_unseen(do, home):
    with zipfile.ZipFile(home / "Downloads/post.zip", "w") as archive:
        archive.writestr("e.txt", "A bill.")
    run = do('unzip(name="post.zip"); classify(files=$1, label="bill", label="letter", sort=true)')
    assert (run.status, "e.txt: bill, but not moved" in run.answer) == ("done", True)


def test_a_job_sorts_files_that_come_later(add, fire, home, model):
    add("sort the files in Downloads into bill and letter", SORT.replace("Scans", "Downloads"))
    assert model.read == []
    home.add("Downloads/new.txt", content=b"A letter.")
    assert (fire().status, "Downloads/letter/new.txt" in home.files()) == ("done", True)
