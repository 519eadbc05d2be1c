"""The process that holds llama.cpp. It serves one request at a time, and ends when its stdin closes."""

import os
import queue
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from desktop_agent.core.errors import Failed, Stopped
from desktop_agent.core.processes import take_stdin
from desktop_agent.llm import decoding, thinking
from desktop_agent.llm.messages import Done, Message, Notice, Refused, Request, Text, receive, send
from desktop_agent.llm.native import forget_errors
from desktop_agent.llm.offload import Offloader
from desktop_agent.llm.runtime import Runtime


def serve(request: Request, runtime: Runtime, tell: Callable[[Message], None]) -> Done:
    prompt = request.prompt
    budget, thought = _thinking_budget(request, runtime), ""
    if request.is_trained:
        tokens, fixed = runtime.vocabulary.bare(prompt.text), 0
    else:
        tokens, fixed = runtime.chat.tokens(prompt, thinks=bool(budget))

    def announce() -> None:
        tell(Notice(f"Preparing {request.model.stem} as the {prompt.role}. This is done once, and can take a minute."))

    runtime.begin(
        request.adapter, len(tokens), prompt.max_tokens + (budget and budget + len(thinking.closing(runtime)))
    )
    runtime.fix(tokens[:fixed], announce)
    if budget:
        tokens, thought = thinking.think(runtime, tokens, budget)
    if request.rivals:
        runtime.expect_rivals(len(tokens))
    if request.task == "readings":
        readings = decoding.readings(
            runtime, tokens, request.grammar, prompt.max_tokens, request.rivals, prompt.start, prompt.least
        )
    elif request.task == "stream":
        readings = [decoding.stream(runtime, tokens, prompt.max_tokens, lambda text: tell(Text(text)))]
    else:
        readings = []
    return Done([replace(each, thought=thought) for each in readings], runtime.evaluated)


def _thinking_budget(request: Request, runtime: Runtime) -> int:
    """A thought gives way to the answer, where the context has no room for both."""
    prompt = request.prompt
    if not prompt.may_think or request.task != "readings" or request.is_trained or not runtime.chat.thought_end:
        return 0
    taken = len(runtime.chat.tokens(prompt, thinks=True)[0]) + len(thinking.closing(runtime)) + prompt.max_tokens
    return max(0, min(request.resources.thinking_tokens, runtime.limit - taken))


def main() -> None:
    stdin, replies = take_stdin(), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever native code prints must not land among the replies.
    requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
    stop = threading.Event()

    def listen() -> None:
        for message in receive(stdin):
            if isinstance(message, Request):
                stop.clear()
                requests.put(message)
            else:
                stop.set()
        os._exit(0)

    def tell(message: Message) -> None:
        send(message, replies)

    threading.Thread(target=listen, daemon=True).start()
    runtimes: dict[Path, Runtime] = {}
    offloader = Offloader(tell)
    while request := requests.get():
        forget_errors()
        try:
            if request.model not in runtimes:
                loaded = {file: each.context_size for file, each in runtimes.items()}
                layers = offloader.layers(request.model, request.resources, loaded)
                runtimes[request.model] = Runtime(request.model, replace(request.resources, gpu_layers=layers), stop)
            tell(serve(request, runtimes[request.model], tell))
        except Failed as error:
            tell(Refused(str(error), error.code))
        except Stopped:
            tell(Refused("Stopped.", "stopped"))


if __name__ == "__main__":
    main()
