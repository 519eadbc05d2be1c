"""Holds one server, and speaks MCP to it. It ends that server when its own stdin closes, however its parent ended.

Each line on stdin is JSON: first how to start the server, then `{}` for its tools, or a call. Each answer is a line.
"""

import json
import logging
import os
import queue
import sys
import tempfile
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NoReturn, TextIO

import anyio
import psutil
from mcp import Client, MCPError, StdioServerParameters, stdio_client, types

from desktop_agent.app.mcp_client import schema
from desktop_agent.app.mcp_client.settings import digest
from desktop_agent.core.phrases import visible
from desktop_agent.core.processes import end_tree
from desktop_agent.safety.vault import MASK

MOST_TOOLS = 500
LONGEST_RESULT = 100_000
_MOST_BYTES = 400 * 2**20
_MOST_LOGGED = 2**24
_PARTING_SECONDS = 2
Json = dict[str, Any]


class _Worker:
    def __init__(self, settings: Json, errors: TextIO) -> None:
        self._settings, self._errors = settings, errors
        self._requests: queue.Queue[Json | None] = queue.Queue()
        self._servers: list[psutil.Process] = []
        self._is_busy = True

    def work(self) -> NoReturn:
        for watch in (self._listen, self._bound):
            threading.Thread(target=watch, daemon=True).start()
        try:
            anyio.run(self._serve)
        except Exception as error:  # noqa: BLE001 (the worker ends here)
            self._say({"failure": self._cause(error)})
        self._end()

    async def _serve(self) -> None:
        async with Client(self._transport(), cache=None, validate_tool_results=False) as client:
            while (request := await anyio.to_thread.run_sync(self._requests.get)) is not None:
                self._is_busy = True
                answer = await (self._call(client, request) if request else self._list(client))
                self._is_busy = False
                self._say(answer)

    @asynccontextmanager
    async def _transport(self) -> AsyncIterator[Any]:
        command, *args = self._settings["line"]
        server = StdioServerParameters(command=command, args=args, env=self._settings["env"], cwd=Path.home())
        async with stdio_client(server, self._errors) as streams:
            self._servers = psutil.Process().children()
            yield streams

    async def _list(self, client: Client) -> Json:
        tools: dict[str, types.Tool] = {}
        cursors: set[str] = set()
        cursor = None
        while True:
            page = await client.list_tools(cursor=cursor)
            tools |= {each.name: each for each in page.tools}
            if len(tools) > MOST_TOOLS or len(cursors) > MOST_TOOLS or page.next_cursor in cursors:
                return {"failure": f"has a list of tools that does not end, or holds more than {MOST_TOOLS}"}
            if not (cursor := page.next_cursor):
                return {"tools": [self._described(each) for _, each in sorted(tools.items()) if len(each.name) <= 128]}
            cursors.add(cursor)

    def _described(self, tool: types.Tool) -> Json:
        return {
            "name": tool.name,
            "claim": self._line(tool.description or "", 1000),
            "digest": digest(json.dumps([tool.name, tool.description, tool.input_schema], sort_keys=True)),
            "fields": [*map(asdict, schema.fields(tool.input_schema))],
        }

    async def _call(self, client: Client, request: Json) -> Json:
        try:
            # The client's own call_tool sends a call again in some cases.
            result = await client.session.call_tool(request["tool"], request["arguments"])
        except MCPError as error:
            if error.code == types.CONNECTION_CLOSED:
                raise
            return {"refusal": self._line(error.message)}
        text = "\n".join(map(_text, result.content))
        if not text and result.structured_content is not None:
            text = json.dumps(result.structured_content, ensure_ascii=False)
        if result.is_error:
            return {"refusal": self._line(text)}
        text = self._blotted(text)
        cut = f"\n(cut: {len(text) - LONGEST_RESULT:,} more characters)" * (len(text) > LONGEST_RESULT)
        return {"text": text[:LONGEST_RESULT] + cut}

    def _cause(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, OSError):
            return f"could not be started ({self._settings['line'][0]}: {error.strerror})"
        if not (isinstance(error, MCPError) and error.code == types.CONNECTION_CLOSED):
            return f"gave an answer that I cannot use ({self._line(str(error))})"
        self._errors.seek(0)
        last_words = self._errors.read().strip().rpartition("\n")[2]
        return "ended without an answer" + f" (its last words: {self._line(last_words)})" * bool(last_words)

    def _blotted(self, text: str) -> str:
        for value in sorted(self._settings["secrets"], key=len, reverse=True):
            text = text.replace(value, MASK)
        return text

    def _line(self, text: str, most: int = 500) -> str:
        return visible(" ".join(self._blotted(text).split())[:most])

    def _say(self, answer: Json) -> None:
        with suppress(OSError):
            print(json.dumps(answer), flush=True)

    def _listen(self) -> None:
        for line in sys.stdin:
            with suppress(ValueError):  # The parent died in the middle of it.
                self._requests.put(json.loads(line))
        self._requests.put(None)
        if not self._is_busy:
            time.sleep(_PARTING_SECONDS)  # The server is asked to leave, and may have something to save.
        self._end()

    def _bound(self) -> None:
        """The SDK would read a line that never ends for as long as there is memory."""
        while psutil.Process().memory_info().rss < _MOST_BYTES:
            if os.fstat(self._errors.fileno()).st_size > _MOST_LOGGED:
                os.ftruncate(self._errors.fileno(), 0)
            time.sleep(0.2)
        self._say({"failure": "sent more than I can hold"})
        self._end()

    def _end(self) -> NoReturn:
        for process in {*self._servers, *psutil.Process().children(recursive=True)}:
            end_tree(process.pid)
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(self._servers, timeout=1)
        os._exit(0)


def _text(block: types.ContentBlock) -> str:
    if isinstance(block, types.TextContent):
        return block.text
    if isinstance(block, types.EmbeddedResource) and isinstance(block.resource, types.TextResourceContents):
        return block.resource.text
    return str(block.uri) if isinstance(block, types.ResourceLink) else f"({block.type}, left out)"


if __name__ == "__main__":
    logging.disable()
    if first := sys.stdin.readline():
        with tempfile.TemporaryFile("a+", encoding="utf-8", errors="replace") as log:
            _Worker(json.loads(first), log).work()  # type: ignore[arg-type, unused-ignore]
