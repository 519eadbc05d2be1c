"""`ctx.paper`: it reaches files only through the guarded handle."""

from dataclasses import dataclass

from desktop_agent.safety.files import GuardedFiles


@dataclass
class GuardedPaper:
    files: GuardedFiles
