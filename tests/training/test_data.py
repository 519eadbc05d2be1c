from collections import Counter
from itertools import islice
from random import Random

import numpy as np
import pytest

from desktop_agent.agent import syntax
from desktop_agent.core.homes import bundled, models_folder
from desktop_agent.llm.adapters import shipped_adapter
from desktop_agent.llm.catalog import ModelName
from desktop_agent.llm.library import Library
from desktop_agent.skills import built_in
from training import examples, packing
from training.__main__ import options, safetensors_source
from training.adapter import Layout
from training.checking import Checker
from training.examples import Example
from training.generator import generated
from training.mixture import mixture
from training.swapping import swapped


@pytest.fixture(scope="module")
def checker():
    return Checker(Library(models_folder()).path("smollm2-135m"))


@pytest.fixture(scope="module")
def written():
    return [each for path in sorted(examples.REQUESTS.glob("*.txt")) for each in examples.written(path)]


def test_every_writer_is_marked_as_a_model():
    assert {path.read_text()[:16] for path in examples.REQUESTS.glob("*.txt")} == {"# Model-written."}


def test_nearly_all_examples_pass_the_checks(checker, written):
    random = Random(0)
    some = [swapped(each, random) for each in random.sample(written, 200)] + [generated(random) for _ in range(200)]
    assert sum(not checker.fault(each) for each in some) > 380


@pytest.mark.parametrize(
    ("request_", "plan"),
    [
        ("move a.txt to Old", 'move(name="a.txt", to="New")'),
        ("delete a.txt and zip it", 'trash(name="a.txt"); zip(files=$1)'),
        ("delete files in Old older than dirt", 'trash(folder="Old", older="dirt")'),
        ("move the pdfs in Old to Old", 'move(folder="Old", kind="pdf", to="Old")'),
    ],
)
def test_a_wrong_example_is_dropped(checker, request_, plan):
    assert checker.fault(Example(request_, syntax.parse(plan)))


def test_names_are_swapped_in_the_request_and_the_plan_alike():
    example = Example("move a1.txt to Zebra", syntax.parse('move(name="a1.txt", to="Zebra")'))
    versions = [swapped(example, Random(seed)) for seed in range(20)]
    assert len({each.request for each in versions}) > 10
    for each in versions:
        assert each.request == "move {name} to {to}".format(**each.plan.steps[0].args)


def test_the_same_seed_gives_the_same_examples(written):
    def drawn(seed):
        return [each.prompt for each in islice(mixture(written, lambda _: "", Random(seed), Counter()), 100)]

    assert drawn(1) == drawn(1) != drawn(2)
    assert any(prompt.startswith("@ ") for prompt in drawn(1))


def test_rows_are_nearly_full_and_never_overflow():
    random = Random(0)
    stream = (([0] * random.randint(5, 90), [1] * random.randint(3, 70)) for _ in range(600))
    sizes = [sum(map(packing.length, row)) for row in packing.rows(stream)]
    assert max(sizes) <= packing.ROW
    assert sum(sizes) > 0.88 * packing.ROW * len(sizes)


def test_an_adapter_is_read_back_as_it_was_written(tmp_path):
    rows = np.arange(64, dtype=np.float32).reshape(16, 4)
    weights = {f"model.layers.0.self_attn.{name}_proj.lora_B.default.weight": rows for name in "qv"}
    Layout(8).write(weights, tmp_path / "a.gguf")
    read = Layout(8).read(tmp_path / "a.gguf", weights)
    assert all(np.array_equal(read[name], rows) for name in weights)
    with pytest.raises(ValueError, match="does not fit the base"):
        Layout(8).read(tmp_path / "a.gguf", dict.fromkeys(weights, rows[:8]))


def test_the_shipped_adapter_is_small_and_knows_the_skills_as_they_are():
    assert (bundled("models") / "adapters/planner.gguf").stat().st_size < 20_000_000
    learned = shipped_adapter("planner").training.skills
    assert learned == {name: skill.fingerprint for name, skill in built_in().items()}


@pytest.mark.parametrize(("request_", "plan"), [("mvoe a.txt", 'mvoe(name="a.txt")'), ('say ""', 'notify(text="")')])
def test_an_unknown_skill_or_an_empty_text_does_not_end_a_run(request_, plan):
    example = Example(request_, syntax.parse(plan))
    assert {swapped(example, Random(seed)).request for seed in range(20)} == {request_}


@pytest.mark.parametrize(
    "line", ["--base smollm2-135m", "--fresh --start a.gguf", "--role clerk --runs a.json", "--examples 0"]
)
def test_an_option_that_would_be_ignored_or_fail_late_is_refused(line, capsys):
    with pytest.raises(SystemExit):
        options(line.split())
    assert line.split()[-2] in capsys.readouterr().err.splitlines()[-1]


def test_a_base_with_no_safetensors_is_refused_with_those_that_have():
    source = safetensors_source(ModelName.parse(options(["--fresh"]).base))
    assert (source.repo, len(source.revision)) == ("HuggingFaceTB/SmolLM2-360M-Instruct", 40)
    with pytest.raises(ValueError, match="smollm2-135m"):
        safetensors_source(ModelName.parse("qwen3.5-4b"))
