"""The guarded handle for the tools of MCP servers."""

import json
from dataclasses import dataclass

from desktop_agent.core.action import Action
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied
from desktop_agent.core.phrases import abridged
from desktop_agent.core.tools import Arguments, Tool, Toolbox
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.overseer import Overseer


@dataclass(frozen=True)
class GuardedTools:
    """Implements `Tools`. Nobody can tell what a tool does, so each call counts as a change that cannot be undone."""

    toolbox: Toolbox | None
    gate: Gate
    deadline: Deadline
    overseer: Overseer | None
    """None in a rehearsal."""

    def call(self, tool: Tool, arguments: Arguments) -> str | None:
        spelt = json.dumps(arguments, ensure_ascii=False)
        if "{secret:" in spelt.casefold():
            raise Denied(f"A tool is never handed a secret. Its server can be, by env in [mcp.servers.{tool.server}].")
        told = f"the tool {tool.own_name} of {tool.server}"
        self.gate.check(Action("call", "Call", detail=f"{told} with {abridged(spelt)}"))
        if not ((overseer := self.overseer) and self.toolbox):
            return None
        return self.toolbox.call(tool, arguments, self.deadline, lambda: overseer.record(f"Call {told}"))
