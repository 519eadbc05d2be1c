"""The process that holds llama.cpp. It serves one request at a time, and ends when its stdin closes."""

import os
import queue
import threading
from collections.abc import Callable
from pathlib import Path

from desktop_agent.core.errors import Failed, Stopped
from desktop_agent.llm import decoding
from desktop_agent.llm.messages import Done, Message, Notice, Refused, Request, Text, receive, send
from desktop_agent.llm.native import forget_errors
from desktop_agent.llm.runtime import Runtime


def serve(request: Request, runtime: Runtime, tell: Callable[[Message], None]) -> Done:
    prompt = request.prompt
    if request.adapter:
        tokens, fixed = runtime.vocabulary.bare(prompt.text), 0
    else:
        tokens, fixed = runtime.chat.tokens(prompt)

    def announce() -> None:
        tell(Notice(f"Preparing {request.model.stem} as the {prompt.role}. This is done once, and can take a minute."))

    runtime.begin(request.adapter, len(tokens), prompt.max_tokens)
    runtime.fix(tokens[:fixed], announce)
    if request.task == "readings":
        readings = decoding.readings(runtime, tokens, request.grammar, prompt.max_tokens, request.rivals)
    elif request.task == "stream":
        readings = [decoding.stream(runtime, tokens, prompt.max_tokens, lambda text: tell(Text(text)))]
    else:
        readings = []
    return Done(readings, runtime.evaluated)


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever native code prints must not land among the replies.
    requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
    stop = threading.Event()

    def listen() -> None:
        for message in receive(os.fdopen(0, "rb")):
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
    while request := requests.get():
        forget_errors()
        try:
            if request.model not in runtimes:
                runtimes[request.model] = Runtime(request.model, request.resources, stop)
            tell(serve(request, runtimes[request.model], tell))
        except Failed as error:
            tell(Refused(str(error), error.code))
        except Stopped:
            tell(Refused("Stopped.", "stopped"))


if __name__ == "__main__":
    main()
