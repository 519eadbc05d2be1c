import pytest

from desktop_agent.agent import syntax
from desktop_agent.agent.conversation import opening
from desktop_agent.core.events import Request
from desktop_agent.core.plan import Plan


@pytest.fixture
def say(ask, agent, home):
    """Goes on with the conversation. In a plan, `$LAST` is the newest carried step that has files."""

    def follow(text, plan="unclear()", **options):
        last = [agent.runs.load(each.id) for each in agent.runs.newest(1)]
        start, _ = opening(Request(text, home.path, follows=True), next(iter(last), None), agent.clock())
        steps, results = [step for step, _ in start.carried], [result for _, result in start.carried]
        newest = max((number for number, each in enumerate(results, 1) if each.files), default=0)
        before = [syntax.write(Plan(tuple(steps)))] * (bool(steps) and plan.partition("(")[0] not in syntax.VERDICTS)
        return ask(text, "; ".join([*before, plan.replace("$LAST", f"${newest}")]), follows=True, **options)

    return follow


@pytest.fixture
def twins(home):
    home.add("Reports/old.txt", "Documents/Reports/new.txt", "Downloads/a.pdf")


def test_after_30_turns_the_prompt_is_no_larger_and_early_facts_and_files_hold(say, model, home):
    home.add("Downloads/a.pdf", "Desktop/invoice.pdf", "Documents/Tax/")
    say("remember that invoices go to Documents/Tax", 'remember(fact="invoices go to Documents/Tax")')
    say("list the PDFs in Downloads", 'find(folder="Downloads", kind="pdf")')
    sizes = []
    for turn in range(30):
        text, plan = [("how many are there", "count(files=$LAST)"), ("thanks", "answer()")][turn % 3 == 2]
        assert say(text, plan).status == "done"
        sizes.append(len(model.prompts[-1].text))
    assert max(sizes[10:]) <= max(sizes[:10])
    assert say("now copy them to Music", 'copy(files=$LAST, to="Music")').status == "done"
    assert say("file this invoice", 'move(name="invoice", to="Documents/Tax")').status == "done"
    assert home.files() == ["Documents/Tax/invoice.pdf", "Downloads/a.pdf", "Music/a.pdf"]


def test_them_outlives_turns_that_have_no_files(say, home):
    home.add("Downloads/a.pdf")
    say("list the PDFs in Downloads", 'find(folder="Downloads", kind="pdf")')
    for name in "abcd":
        say(f"remember {name} is a letter", f'remember(fact="{name} is a letter")')
    say("fax them", "cannot()")
    assert say("now move them to Music", 'move(files=$LAST, to="Music")').status == "done"
    assert home.files() == ["Music/a.pdf"]


def test_the_same_again_borrows_values_but_a_deletion_must_be_asked_for_again(say, home):
    home.add("Downloads/a.log", "Desktop/b.log", "Music/c.log")
    say("delete the logs in Downloads", 'trash(folder="Downloads", kind="log")')
    assert say("same for Desktop", 'trash(folder="Desktop", kind="log")').status == "done"
    assert say("look at Music", 'trash(folder="Music", kind="log")').status == "question"
    assert home.files() == ["Music/c.log"]


def test_the_other_folder_is_the_one_of_the_same_name_and_back_again(say, twins):
    assert "old.txt" in say("list the files in Reports", 'find(folder="Reports")').answer
    run = say("no, the other folder")
    assert (run.model_calls, "new.txt" in run.answer, "old.txt" in run.answer) == (0, True, False)
    assert "old.txt" in say("no, the other one").answer


@pytest.mark.parametrize("yes", [True, False])
def test_the_other_folder_mends_a_move_whether_or_not_it_was_made(say, twins, home, yes):
    say("move a.pdf to Reports", 'move(name="a.pdf", to="Reports")', yes=yes)
    assert say("No, the other folder.").status == "done"
    assert home.files() == ["Documents/Reports/a.pdf", "Documents/Reports/new.txt", "Reports/old.txt"]


def test_a_correction_says_that_the_earlier_change_stands(say, twins):
    first = say("copy a.pdf to Reports", 'copy(name="a.pdf", to="Reports")')
    run = say("no, to Music", 'copy(files=$1.input, to="Music")')
    assert f"undo {first.id}" in run.answer


def test_the_other_folder_may_be_one_that_was_named_earlier(say, home):
    home.add("Downloads/a.pdf", "Desktop/b.pdf")
    say("count the files in Downloads", 'count(folder="Downloads")')
    say("list the files in Desktop", 'find(folder="Desktop")')
    assert "a.pdf" in say("no, the other folder").answer


def test_with_no_other_folder_it_asks_and_takes_the_answer(say, home):
    home.add("Downloads/a.pdf", "Desktop/b.pdf")
    say("list the files in Desktop", 'find(folder="Desktop")')
    assert say("no, the other folder").answer == "Which folder do you mean?"
    assert "a.pdf" in say("Downloads", 'find(folder="Downloads")').answer


@pytest.mark.parametrize("answer", ["2", "the second one", "the one in Downloads", "Downloads/notes.txt", "last"])
def test_a_suggestion_is_picked_by_its_place_or_its_name(say, home, answer):
    home.add("Desktop/notes.txt", "Downloads/notes.txt")
    assert say("move notes.txt to Music", 'move(name="notes.txt", to="Music")').status == "question"
    assert say(answer).model_calls == 0
    assert home.files() == ["Desktop/notes.txt", "Music/notes.txt"]


def test_a_new_request_lets_a_question_be(say, model, home):
    home.add("Downloads/a.pdf")
    say("move a.pdf", 'move(name="a.pdf", to=?)')
    say("count the files in Downloads", 'count(folder="Downloads")')
    assert model.prompts[-1].text == "count the files in Downloads"


def test_a_job_can_be_ordered_in_the_middle_of_a_conversation(say, ask, agent, home):
    home.add("Downloads/a.pdf")
    say("count the files in Downloads", 'count(folder="Downloads")')
    plan = 'move(folder="Downloads", kind="pdf", to="Music")'
    ask("every day at 9 move the PDFs in Downloads to Music", plan, follows=True)
    assert len(agent.jobs.all()) == 1


JOB, CHORE = "move the PDFs in Downloads to Music", 'move(folder="Downloads", kind="pdf", to="Music")'


def test_a_job_that_leant_on_a_turn_can_be_said_in_full(say, ask, agent, home):
    home.add("Downloads/a.pdf")
    say("list the PDFs in Downloads", 'find(folder="Downloads", kind="pdf")')
    assert "whole chore" in say("every day at 9 move them to Music").answer
    assert ask(f"every day at 9 {JOB}", CHORE, follows=True).status == "done"
    assert len(agent.jobs.all()) == 1


@pytest.mark.parametrize("correction", ["no, every Monday", "no, at 10"])
def test_a_job_whose_time_is_corrected_is_not_saved_with_the_old_time(ask, agent, home, correction):
    home.add("Downloads/a.pdf")
    ask(f"every day at 9 {JOB}", CHORE, yes=False)
    assert "another time" in ask(correction, CHORE, follows=True).answer
    ask(f"every Monday at 9 {JOB}", CHORE, follows=True)
    assert [each.job.order.schedule.words for each in agent.jobs.all()] == ["every Monday at 9"]


def test_a_job_whose_folder_is_corrected_keeps_its_time(ask, agent, home):
    home.add("Downloads/a.pdf")
    ask(f"every day at 9 {JOB}", CHORE, yes=False)
    ask("no, to Desktop", CHORE.replace("Music", "Desktop"), follows=True)
    assert [each.job.order.schedule.words for each in agent.jobs.all()] == ["every day at 9"]


def test_the_other_folder_takes_the_files_that_were_moved_and_does_not_pick_anew(say, twins, home):
    home.add("Downloads/b.pdf", days=9)
    plan = 'find(folder="Downloads", kind="pdf", newest=1); move(files=$1, to="Reports")'
    say("find the newest PDF in Downloads and move it to Reports", plan)
    say("no, the other folder")
    assert [each for each in home.files() if "pdf" in each] == ["Documents/Reports/a.pdf", "Downloads/b.pdf"]


@pytest.mark.parametrize(("verb", "left"), [("move", []), ("copy", ["Downloads/a.pdf", "Reports/a.pdf"])])
def test_the_other_folder_follows_a_turn_that_took_earlier_files(say, twins, home, verb, left):
    say("count the files in Music", 'count(folder="Music")')
    say("list the PDFs in Downloads", 'find(folder="Downloads", kind="pdf")')
    say(f"{verb} them to Reports", f'{verb}(files=$LAST, to="Reports")')
    say("no, the other folder")
    assert [each for each in home.files() if "pdf" in each] == ["Documents/Reports/a.pdf", *left]


def test_a_move_that_was_undone_is_corrected_as_if_never_made(say, twins, home, agent):
    agent.undo(say("move a.pdf to Reports", 'move(name="a.pdf", to="Reports")').id)
    say("no, the other folder")
    assert "Documents/Reports/a.pdf" in home.files()


def test_the_other_file_is_not_one_that_only_resembles_the_trashed_one(say, home):
    home.add("Desktop/report.txt", "Desktop/reports.txt", "Music/reports.txt")
    say("delete Desktop/report.txt", 'trash(name="Desktop/report.txt")')
    assert say("no, the other file").status == "question"
    assert home.files() == ["Desktop/reports.txt", "Music/reports.txt"]


def test_the_other_file_is_never_the_one_that_was_turned_down(say, home):
    home.add("Desktop/notes.txt", "notes.txt")
    say("delete notes.txt in Desktop", 'trash(folder="Desktop", name="notes.txt")', yes=False)
    say("no, the other file")
    assert home.files() == ["Desktop/notes.txt"]


def test_no_declines_even_if_a_suggestion_has_that_word(say, home):
    home.add("Desktop/notes.txt", "Downloads/No 5/notes.txt")
    say("delete notes.txt", 'trash(name="notes.txt")')
    say("no")
    assert len(home.files()) == 2


def test_a_choice_between_folders_never_takes_the_place_of_a_file_in_them(say, home):
    home.add("Desktop/Reports/a.pdf", "Documents/Reports/a.pdf", "Documents/Reports/keep.txt")
    assert say("delete Reports/a.pdf", 'trash(name="Reports/a.pdf")').status == "question"
    assert (say("2").status, len(home.files())) == ("question", 3)


@pytest.mark.parametrize("text", ["also list the logs in Music", "no, don't delete the logs in Music"])
def test_an_earlier_deletion_does_not_excuse_another(say, home, text):
    home.add("Downloads/a.log", "Music/c.log")
    say("delete the logs in Downloads", 'trash(folder="Downloads", kind="log")')
    assert (say(text, 'trash(folder="Music", kind="log")').status, home.files()) == ("question", ["Music/c.log"])


@pytest.mark.parametrize(
    "words", ["undo that", "no, undo it", "Please revert it", "put it back", "撤销", "stop", "save that as a skill"]
)
def test_what_only_a_command_does_names_it_and_is_never_a_new_change(say, home, words):
    home.add("Downloads/a.pdf")
    say("zip a.pdf", 'zip(name="a.pdf")')
    before = home.files()
    run = say(words, "unzip(files=$LAST)")
    assert (run.status, run.readings, home.files()) == ("question", (), before)
    assert "`desktop-agent undo`" in run.answer


def test_a_file_may_be_called_undo(say, home):
    home.add("Downloads/undo.txt")
    assert say("undo.txt goes to Documents, move it", 'move(name="undo.txt", to="Documents")').status == "done"
