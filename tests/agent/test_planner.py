import pytest

from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.model import Reading, Training
from desktop_agent.documents.search.finder import Finder
from desktop_agent.skills import built_in


@pytest.fixture
def files(home):
    home.add("Downloads/lease.pdf", "Downloads/lease_signed.pdf", "Downloads/invoice.pdf", "Downloads/cat.jpg", days=40)
    home.add("Documents/Tax/", "Desktop/notes.txt")
    return home.files()


@pytest.mark.parametrize(
    ("request_", "plan"),
    [
        ("delete the pdfs in Downloads except the signed one", 'trash(folder="Downloads", kind="pdf")'),
        ("删除下载里的pdf，除了signed", 'trash(folder="下载", kind="pdf")'),
        ("delete the pdfs in Downloads", 'trash(folder="Downloads")'),
        ("delete the lease files in Downloads", 'trash(folder="Downloads")'),
        ("ditch lease.pdf, shove it in tax", 'trash(name="lease.pdf")'),
        ("zip lease.pdf, then delete the zip", 'zip(name="lease.pdf"); trash(files=$1.input)'),
        ("delete the signed lease in Downloads", 'trash(folder="Downloads", match="lease", but="signed")'),
        ("delete the cat files in Downloads", 'trash(folder="Downloads")'),
        ("clear Downloads except the signed one, then tell me", 'trash(folder="Downloads"); notify(text="tell me")'),
        ("delete lease.pdf in Downloads", 'trash(folder="Downloads", kind="pdf")'),
        ("delete the files in Downloads older than 90 days", 'trash(folder="Downloads")'),
        ("delete yesterday's files in Downloads", 'trash(folder="Downloads")'),
        ("delete the newest pdf in Downloads", 'trash(folder="Downloads", kind="pdf")'),
        ("delete the 2 oldest files in Downloads", 'trash(folder="Downloads", oldest=3)'),
        ("delete files in Downloads newer than 3 days", 'trash(folder="Downloads", older="3 days")'),
        ("delete the photos in Downloads", 'trash(folder="Downloads", kind="pdf")'),
        ("delete the pdfs", 'trash(folder="Downloads", kind="pdf")'),
        ("delete the pdfs in Downloads", 'trash(folder="Downloads", kind="pdf", subfolders=true)'),
        ("Album folder, please", 'make_folder(path="Album", path="Album", path="Album")'),
        ("shrink lease.pdf", 'trash(name="lease.pdf")'),
        ("don't delete lease.pdf", 'trash(name="lease.pdf")'),
        ("how do I delete lease.pdf?", 'trash(name="lease.pdf")'),
        ("permanently delete lease.pdf", 'trash(name="lease.pdf")'),
        ("copy lease.pdf to Tax", 'move(name="lease.pdf", to="Tax")'),
        ("beam lease.pdf to Marisol", 'move(name="lease.pdf", to="Marisol")'),
        ("move lease.pdf to Tax in Documents", 'move(name="lease.pdf", to="Tax")'),
        ("get lease.pdf gone, Documents/Tax will do", 'trash(name="lease.pdf")'),
        ("move lease.pdf to Old Leases", 'move(name="lease.pdf", to="Old")'),
        ("move the photos in Album to Tax", 'move(kind="photos", to="Tax")'),
        ("clear Downloads but not the one from yesterday", 'trash(folder="Downloads", newer="yesterday")'),
        ("clear Downloads except for May", 'trash(folder="Downloads", during="May")'),
        ("clear Downloads except what is over 1 KB", 'trash(folder="Downloads", larger="1 KB")'),
        ("rename lease.pdf to lease_old.pdf in Downloads", 'rename(folder="Downloads", suffix="_old")'),
        ("delete the pdfs in Downloads except lease.pdf, I actually need it", 'trash(folder="Downloads", kind="pdf")'),
        ("delete pdfs in Downloads older than 90 days, sorry to ask", 'trash(folder="Downloads", kind="pdf")'),
        ("find invoise.pdf and delete it", 'find(name="invoise.pdf"); trash(files=$1)'),
        ("find the lease and delete it", 'find(name="lease"); trash(files=$1)'),
        ("write milk in Desktop/notes.txt", 'write(file="Desktop/notes.txt", text="milk")'),
    ],
)
def test_a_plan_that_is_not_what_was_asked_becomes_a_question(ask, home, files, request_, plan):
    run = ask(request_, plan)
    assert (run.status, home.files()) == ("question", files), run.answer
    assert (home / "Desktop/notes.txt").read_text() == "Desktop/notes.txt"


@pytest.mark.parametrize(
    ("request_", "plan"),
    [
        ("delte the pdfs in Downlods but keep the signed one", 'trash(folder="Downlods", kind="pdf", but="signed")'),
        ("move lease.pdf to Music, no wait, to Tax", 'move(name="lease.pdf", to="Tax")'),
        ("bin the two oldest pictures in Downloads", 'trash(folder="Downloads", kind="photos", oldest=2)'),
        ("copy lease.pdf to Tax, don't move it", 'copy(name="lease.pdf", to="Tax")'),
        ('add "delete 3 logs" to notes.txt', 'append(file="notes.txt", text="delete 3 logs")'),
        ("clear Downloads except what is older than 90 days", 'trash(folder="Downloads", newer="90 days")'),
        ("add _old to the names in Downloads, like cat_old.jpg", 'rename(folder="Downloads", suffix="_old")'),
        ("move lease.pdf to Tax, actually copy it", 'copy(name="lease.pdf", to="Tax")'),
        ("find invoice.pdf and delete it", 'find(name="invoice.pdf"); trash(files=$1)'),
        ("take lease.pdf and put it in the trash", 'trash(name="lease.pdf")'),
        ("zip lease.pdf, then delete the pdf", 'zip(name="lease.pdf"); trash(files=$1.input)'),
        ("read me the notes list", 'read(name="notes list")'),
        ("把下载里的图片移到桌面", 'move(folder="下载", kind="photos", to="桌面")'),
    ],
)
def test_a_faithful_plan_passes_the_guards(ask, files, request_, plan):
    run = ask(request_, plan)
    assert run.status == "done", run.answer


def test_what_was_left_out_goes_back_to_the_planner_once(ask, model, home, files):
    plans = 'trash(folder="Downloads")', 'trash(folder="Downloads", kind="photos")'
    run = ask("delete the photos in Downloads", *plans)
    assert (run.status, run.model_calls) == ("done", 2)
    assert model.prompts[1].text.endswith("! left out: photos")
    assert set(files) - set(home.files()) == {"Downloads/cat.jpg"}


def test_a_name_that_is_not_found_is_never_mended_by_dropping_it(ask, home, files):
    run = ask(
        "delete the budget in Downloads", ['trash(folder="Downloads", name="budget")', 'trash(folder="Downloads")']
    )
    assert (run.status, home.files()) == ("question", files)


def test_close_readings_are_offered_and_one_can_be_chosen(ask, home, files):
    readings = [
        Reading('move(name="cat.jpg", to="Tax")', True, 0.5),
        Reading('copy(name="cat.jpg", to="Tax")', True, 0.4),
    ]
    run = ask("put cat.jpg in Tax", readings)
    assert (run.status, home.files()) == ("question", files)
    assert "2) copy" in run.answer
    run = ask("2", follows=True)
    assert (run.status, run.model_calls) == ("done", 0)
    assert home.files() == sorted([*files, "Documents/Tax/cat.jpg"])


@pytest.mark.parametrize(("word", "taken"), [("Yes.", True), ("nope", False), ("no, wait", False)])
def test_a_single_reading_is_taken_or_left_with_one_word(ask, home, files, word, taken):
    plan = 'trash(folder="Downloads", kind="pdf")'
    assert ask("delete the newest pdf in Downloads", plan).status == "question"
    ask(word, plan, follows=True)
    assert (home.files() != files) == taken


def test_an_unlikely_rival_raises_no_question(ask, files):
    assert (
        ask("put cat.jpg in Tax", ['move(name="cat.jpg", to="Tax")', Reading("cannot()", True, 0.001)]).status == "done"
    )


def test_a_rival_that_ignores_some_of_the_words_raises_no_question(ask, files):
    plans = ['copy(folder="Downloads", older="a week", to="Tax")', 'copy(folder="Downloads", oldest=1, to="Tax")']
    run = ask("copy what is over a week old from Downloads to Tax", [Reading(plan, True, 0.4) for plan in plans])
    assert (run.status, len(run.answer.splitlines())) == ("done", 5), run.answer


def test_a_name_that_swallowed_the_verb_gives_way_to_the_reading_without_it(ask, home):
    home.add("Documents/a.txt", "Documents/b.txt")
    run = ask(
        "压缩文档文件夹", [Reading('zip(folder="压缩文档")', True, 0.6), Reading('zip(folder="文档")', True, 0.3)]
    )
    assert (run.status, home.files()[0]) == ("done", "Documents/Documents.zip")


def test_a_verb_within_a_name_is_not_dropped_to_make_the_name_fit(ask, home, files):
    plans = ['trash(name="copy notes")', 'trash(name="notes")']
    run = ask("delete copy notes", [Reading(plan, True, 0.4) for plan in plans], plans[0])
    assert (run.status, home.files()) == ("question", files)


def test_a_reading_that_mends_a_fault_must_be_sure_too(ask, home, files):
    plans = [f'{skill}(name="cat.jpg", to="Tax")' for skill in ("move", "copy")]
    run = ask("put cat.jpg in Tax", [Reading(plan, True, 0.3) for plan in ['trash(name="cat.jpg")', *plans]])
    assert (run.status, home.files()) == ("question", files)
    assert "2) copy" in run.answer


def test_a_cameras_prefix_is_not_taken_for_the_word_image(ask, home, files):
    home.add("Downloads/IMG_1.jpg")
    run = ask("delete the IMG photos in Downloads", 'trash(folder="Downloads", kind="photos")')
    assert (run.status, len(home.files())) == ("question", len(files) + 1)


def test_a_stray_step_does_not_mend_a_faulty_plan(ask, home, files):
    plan = 'move(name="lease.pdf", to="Tax")'
    run = ask("Hello. Copy lease.pdf to Tax", [plan, "cannot()", f'{plan}; notify(text="Hello")'])
    assert (run.status, home.files()) == ("question", files)


def test_a_slip_in_one_word_of_a_long_name_gets_a_suggestion(ask, home, files):
    home.add("Downloads/passport_renewal_form_2026.pdf")
    run = ask("move the pasport to Tax", 'move(name="pasport", to="Tax")')
    assert run.status == "question"
    assert "passport_renewal_form_2026.pdf" in run.answer


def test_a_missing_value_is_asked_for_and_the_answer_carries_on(ask, model, home, files):
    assert ask("move cat.jpg", 'move(name="cat.jpg", to=?)').answer == "Where should I move them?"
    assert ask("to Tax", 'move(name="cat.jpg", to="Tax")', follows=True).status == "done"
    assert model.prompts[-1].text == "move cat.jpg, to Tax"


def test_a_follow_up_can_refer_to_the_last_runs_files(ask, home, files):
    first = 'find(folder="Downloads", kind="photos")'
    ask("list the photos in Downloads", first)
    run = ask("move them to Tax", f'{first}; move(files=$1, to="Tax")', follows=True)
    assert [each.step.skill for each in run.attempts] == ["move"]
    assert "Documents/Tax/cat.jpg" in home.files()


def test_small_talk_is_streamed_and_nothing_is_done(agent, model, home):
    model.script, heard = ["answer()"], []
    run = agent.submit(events.Request("hello", home.path), heard.append)
    assert [event.text for event in heard if isinstance(event, events.Said)] == ["Hello", " there."]
    assert (run.status, run.answer, run.attempts) == ("done", "Hello there.", [])


@pytest.mark.parametrize(
    "output",
    [
        Reading('trash(folder="Downloads")', finished=False),
        "wipe()",
        "trash(files=$1)",
        'trash(newest="Downloads")',
        "Sure!",
    ],
)
def test_output_that_is_cut_short_or_invalid_is_never_run(ask, home, files, output):
    assert (ask("delete the files in Downloads", output).status, home.files()) == ("failed", files)


@pytest.mark.parametrize("text", ["", "  ", "a" * 2001])
def test_an_empty_or_endless_request_is_refused(ask, text):
    with pytest.raises(BadUsage):
        ask(text, "answer()")


@pytest.mark.parametrize(
    ("request_", "plan", "question"),
    [
        ("email lease.pdf to Kim", 'mail(name="lease.pdf", recipient="Kim")', "I never send mail"),
        ("change cat.jpg to png", 'rename(name="cat.jpg", extension="png")', "converted"),
    ],
)
def test_a_plan_that_does_less_than_was_asked_is_only_offered(ask, home, files, request_, plan, question):
    run = ask(request_, plan)
    assert (run.status, len(run.readings), home.files()) == ("question", 1, files)
    assert question in run.answer


def test_a_query_that_drops_a_name_is_not_answered(ask, home):
    home.add("sales.csv", content=b"town,cost\nLeeds,1\nYork,2\n")
    run = ask("total cost in sales.csv for Leeds", 'query(name="sales.csv", ask="total cost")')
    assert (run.status, '"Leeds"' in run.answer) == ("question", True)


@pytest.mark.parametrize(("name", "skill"), [("picnic.txt", "find"), ("notice.txt", "ask")])
def test_a_question_that_no_files_name_answers_is_put_to_the_files(agent, model, home, name, skill):
    home.add(f"Documents/{name}")
    model.script = [
        'find(folder="Documents", name="picnic")',
        'ask(folder="Documents", question="where is the picnic")',
    ]
    agent.finder = Finder(agent.data, None, None)
    assert agent.plan(events.Request("where is the picnic, in Documents", home.path)).plan.steps[0].skill == skill


def test_a_question_after_a_colon_is_not_dropped(agent, model, home):
    home.add("Documents/lease.txt", content=b"The tenant pays for water.")
    words = "what do my notes say: who pays for water"
    short, whole = 'ask(question="what do my notes say")', f'ask(question="{words}")'
    model.script = [short, [Reading(short, probability=0.6), Reading(whole, probability=0.2)]]
    assert agent.plan(events.Request(words, home.path)).plan.steps[0].args == {"question": words}


def test_a_second_deletion_does_not_take_what_the_first_spared(ask, home):
    home.add("Music/a.log", "Music/keep.log")
    plan = 'trash(folder="Music", kind="log", but="keep.log"); trash(folder="Music", kind="log")'
    run = ask("delete the logs in Music except keep.log", plan)
    assert (run.status, len(home.files()), "trash keep.log" in run.answer) == ("question", 2, True)


def test_a_plan_that_outgrows_the_shallow_grammar_is_read_again_whole(ask, model):
    steps = [f'count(folder="{each}")' for each in ("Music", "Desktop", "Videos", "Pictures")]
    run = ask("count the files in Music, Desktop, Videos and Pictures", "; ".join(steps[:3]) + ";", "; ".join(steps))
    assert (run.status, len(run.done), model.prompts[1].start) == ("done", 4, "; ".join(steps[:3]) + ";")


def test_a_faint_rival_is_sought_only_when_the_best_reading_has_a_fault(ask, model, home):
    model.training = lambda role: Training({name: each.fingerprint for name, each in built_in().items()}, 0.3)
    home.add("Downloads/a.pdf", "Downloads/b.txt")
    hasty = Reading('move(folder="Downloads", to="Documents")', probability=0.8)
    faint = Reading('move(folder="Downloads", kind="pdf", to="Documents")', probability=0.05)
    ask("move the pdfs in Downloads to Documents", [hasty], [hasty, faint])
    assert [bool(each.least) for each in model.prompts] == [True, False]
    assert home.files() == ["Documents/a.pdf", "Downloads/b.txt"]


@pytest.mark.parametrize(
    ("request_", "plan"),
    [("stop", "answer()"), ("help", "unclear()"), ("wipe it", "cannot()"), ("list my jobs", 'find(match="jobs")')],
)
def test_a_reply_that_did_nothing_names_the_commands_once(ask, files, request_, plan):
    assert ask(request_, plan).answer.count("`desktop-agent --help`") == 1


def test_trashing_the_archive_that_was_just_made_is_no_rival_reading(ask, home, files):
    plans = [f'zip(folder="Downloads", kind="pdf"); trash(files={what})' for what in ("$1.input", "$1")]
    run = ask("zip the pdfs in Downloads, then delete them", [Reading(plan, True, 0.4) for plan in plans])
    assert (run.status, "Downloads/lease.pdf" in home.files()) == ("done", False)
