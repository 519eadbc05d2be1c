import os
import time

from desktop_agent.store.attachments import Attachments, Retention


def test_many_copies_are_not_gone_through_before_every_run(tmp_path, monkeypatch):
    attachments = Attachments(tmp_path, Retention())
    first, second, *_ = (attachments.new("undo") for _ in range(200))
    for expired in (first, second):
        os.utime(expired, (0, 0))
        attachments.prune()
    assert (first.exists(), second.exists()) == (False, True)
    later = time.time() + 21
    monkeypatch.setattr(time, "time", lambda: later)
    attachments.prune()
    assert (second.exists(), len(list(second.parent.iterdir()))) == (False, 198)
