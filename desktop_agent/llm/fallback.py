"""What the user is told when a model leaves the GPU for the processor."""

import contextlib
import time
from pathlib import Path

_NOTE = "gpu-failure.txt"
_NOTED_DAYS = 7


def no_room(model: Path) -> str:
    return f"The GPU has too little free memory for {model.stem}, so it runs on the processor, which is slower."


def note_failure(models_folder: Path, error: Exception) -> str:
    """Gives the warning. The note is for `doctor`, which is another process."""
    cause = str(error).rpartition("). ")[0]
    cause = f"{cause})." if cause else str(error)
    with contextlib.suppress(OSError):
        (models_folder / _NOTE).write_text(f"It failed on {time.strftime('%Y-%m-%d at %H:%M')}. {cause}", "utf-8")
    return f"The GPU failed, so models run on the processor until Desktop Agent is started again. {cause}"


def recent_failure(models_folder: Path) -> str:
    with contextlib.suppress(OSError):
        if time.time() - (note := models_folder / _NOTE).stat().st_mtime < _NOTED_DAYS * 24 * 3600:
            cause = note.read_text("utf-8", "replace")
            return f"{cause} The processor took over. A lower [model] gpu_layers may help, and 0 leaves the GPU alone."
    return ""
