"""What is approved is a sentence, so the sentence must hold the whole step."""

import pytest

from desktop_agent.agent import syntax
from desktop_agent.core.plan import Step
from desktop_agent.skills import with_blocks
from desktop_agent.ui import language, sentences, vocabulary


@pytest.mark.parametrize(
    ("plan", "sentence"),
    [
        ('move(folder="A", kind="pdf", but="signed", to="B")', "Move the PDF files in “A” (except “signed”) to “B”"),
        ('trash(name="a.txt", name="b.txt")', "Put “a.txt” and “b.txt” in the trash"),
        ("trash(files=$2.input)", "Put the files that step 1 used in the trash"),
        ('zip(files=$1, kind="photos")', "Zip the photos among those files"),
        ('mail(recipient="kim")', "Open a mail draft to “kim”"),
        ('type(text="{window} [x]")', "Type “{window} [x]”"),
        ('book_room(guest="Ann")', "Run book room (Guest: “Ann”)"),
        ('act(verb="set", role="field", name="Guest", text="Ann")', "Fill “Guest” with “Ann”"),
    ],
)
def test_a_step_reads_as_a_sentence(plan, sentence):
    assert sentences.step(syntax.parse(plan).steps[0], skipped=1) == sentence


@pytest.mark.parametrize("tongue", language.LANGUAGES)
def test_no_argument_of_any_skill_goes_untold(qapp, tongue):
    language.speak(qapp, tongue)
    for skill in (each for each in with_blocks().values() if each.name != "act"):
        assert skill.name in vocabulary.STEPS
        kinds = {"flag": True, "number": 7}
        args = {each.name: (each.choices or [kinds.get(each.type, each.name)])[0] for each in skill.params}
        whole = sentences.step(Step(skill.name, args))
        for name in args:
            assert name in vocabulary.LABELS
            fewer = {each: value for each, value in args.items() if each != name}
            assert sentences.step(Step(skill.name, fewer)) != whole, (skill.name, name)
