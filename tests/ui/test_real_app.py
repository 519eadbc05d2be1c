"""The installed command under Xvfb, with the real service and model, and real keys and clicks."""

import subprocess
import sys

from benchmarks.jobs.home import awaited, home
from benchmarks.window.seat import seat


def test_a_request_is_typed_approved_done_and_undone():
    with home(has_desktop=True) as at, seat(at) as user:
        (inbox := at.path / "Downloads").mkdir()
        for name in ("lease.pdf", "cat.jpg"):
            (inbox / name).write_text(name)
        user.await_focus()
        user.ask("move the PDFs in Downloads to Documents")
        user.box("Run")
        assert not any(at.documents.iterdir())
        user.click("Run")
        user.box("Undo")
        assert [each.name for each in (*at.documents.iterdir(), *inbox.iterdir())] == ["lease.pdf", "cat.jpg"]
        user.click("Undo")
        awaited("the undo", (inbox / "lease.pdf").exists)
        assert not any(at.documents.iterdir())
        # Reading from outside, one may ask after a control that has just gone.
        written = at.path.with_name("window.log").read_text().splitlines()
        assert [each for each in written if "Could not find accessible on path" not in each] == []


def test_what_is_imported_before_the_first_paint_is_light():
    code = "import sys, desktop_agent.ui.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "desktop_agent.ui.window" in loaded
    assert not {"pydantic", "numpy", "yaml", "typer", "desktop_agent.app.agent"}.intersection(loaded)
