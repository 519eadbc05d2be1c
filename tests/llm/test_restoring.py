"""Whatever a model's memory is like, its fixed prefix is computed once."""

import shutil
import threading

import numpy as np
import pytest

from desktop_agent.core.errors import Stopped
from desktop_agent.llm import decoding
from desktop_agent.llm.messages import Resources
from desktop_agent.llm.runtime import Runtime
from tests.llm import tiny

PREFIX, OTHER = ([int(token) for token in np.random.default_rng(seed).integers(0, 256, 300)] for seed in (1, 2))
REQUEST = list(range(40, 80))
KINDS = {
    "hybrid": tiny.write_hybrid_model,
    "recurrent": tiny.write_recurrent_model,
    "sliding": tiny.write_sliding_model,
}


class Fuse(threading.Event):
    """A stop that comes in the middle of a batch, once `runtime` has computed `after` tokens."""

    runtime, after, looks = None, None, 0

    def is_set(self):
        self.looks += self.after is not None and self.runtime.evaluated >= self.after
        return self.after is not None and self.looks > 25


@pytest.fixture(params=KINDS)
def file(request, tmp_path):
    return KINDS[request.param](tmp_path / "model.gguf")


def load(file, stop=None):
    return Runtime(file, Resources(threads=1), stop or threading.Event())


def ask(runtime, prefix, request):
    runtime.begin(None, len(prefix) + len(request), 8)
    runtime.fix(prefix)
    return runtime.logits([*prefix, *request])


def fresh(file, prefix, request):
    (folder := file.parent / "fresh").mkdir()
    scores = ask(load(shutil.copy(file, folder / file.name)), prefix, request)
    shutil.rmtree(folder)
    return pytest.approx(scores, abs=0.02)


@pytest.mark.parametrize("disk_works", [True, False])
def test_the_prefix_outlives_other_requests_other_roles_and_a_larger_context(file, disk_works):
    if not disk_works:
        (file.parent / "prefixes").touch()
    runtime, expected = load(file), fresh(file, PREFIX, REQUEST[:3])
    assert ask(runtime, OTHER, REQUEST[:3]) != expected
    ask(runtime, PREFIX, REQUEST[::-1])
    for prefix, request in [(PREFIX, REQUEST), (OTHER, REQUEST), (PREFIX, REQUEST * 20)]:
        ask(runtime, prefix, request)
        assert runtime.evaluated == len(request)
        assert (ask(runtime, PREFIX, REQUEST[:3]), runtime.evaluated) == (expected, 3)


def test_a_new_process_reads_the_disk_once(file):
    expected = ask(load(file), PREFIX, REQUEST)
    runtime = load(file)
    for _ in range(2):
        assert np.allclose(ask(runtime, PREFIX, REQUEST), expected, atol=1e-4)
        assert runtime.evaluated == len(REQUEST)
        shutil.rmtree(file.parent / "prefixes", ignore_errors=True)
    assert ask(runtime, PREFIX[:100], REQUEST[:3]) == fresh(file, PREFIX[:100], REQUEST[:3])


def test_rivals_do_not_read_the_request_again(file):
    runtime, prompt = load(file), [*PREFIX, *REQUEST]
    ask(runtime, PREFIX, [1])
    runtime.begin(None, len(prompt), 8)
    runtime.fix(PREFIX)
    runtime.expect_rivals(len(prompt))
    assert len(decoding.readings(runtime, prompt, "root ::= [0-9] [0-9] [0-9]\n", 8, 2)) == 3
    assert runtime.logits([*prompt, 7, 8]) == fresh(file, PREFIX, [*REQUEST, 7, 8])
    assert runtime.evaluated < 2 * len(REQUEST)


@pytest.mark.parametrize(("after", "left"), [(256, len(PREFIX) - 256), (len(PREFIX), 0)])
def test_a_stop_loses_only_the_batch_that_it_broke_off(file, after, left):
    (file.parent / "prefixes").touch()
    stop = Fuse()
    stop.runtime, stop.after = load(file, stop), after
    with pytest.raises(Stopped):
        ask(stop.runtime, PREFIX, REQUEST[::-1])
    stop.after = None
    assert ask(stop.runtime, PREFIX, REQUEST[:3]) == fresh(file, PREFIX, REQUEST[:3])
    assert stop.runtime.evaluated == left + 3
