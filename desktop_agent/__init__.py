"""Does chores on your desktop from plain words. What is exported here is the Python API: see docs/python.md."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from desktop_agent.app.api import Approval, Change, DesktopAgent, Event, Outcome, Step
    from desktop_agent.core.errors import AgentError

__all__ = ["AgentError", "Approval", "Change", "DesktopAgent", "Event", "Outcome", "Step"]

# onnxruntime reads this as it loads; turning telemetry off afterwards can come after the first upload.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# NumPy's idle threads spin for 2 to this power of cycles. At its own 28 they hold a core as the model begins.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")

if not TYPE_CHECKING:  # Or a type checker would take any misspelt name for an export.

    def __getattr__(name: str) -> object:
        """Every command and worker imports this package, and few of them need the agent's code."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{'core.errors' if name == 'AgentError' else 'app.api'}"), name)
