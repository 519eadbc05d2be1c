"""A thought before the answer: free up to a budget, and then closed by force."""

from desktop_agent.llm.runtime import Runtime


def closing(runtime: Runtime) -> list[int]:
    """The tokens that end a thought and lead to the answer."""
    vocabulary, end = runtime.vocabulary, runtime.chat.thought_end
    return [*vocabulary.plain("\n"), *(vocabulary.marker(end) or vocabulary.plain(end)), *vocabulary.plain("\n\n")]


def think(runtime: Runtime, prompt: list[int], budget: int) -> tuple[list[int], str]:
    """`prompt` ends in an open thought. Gives it with that thought written and closed, and the thought's text."""
    vocabulary, end = runtime.vocabulary, runtime.chat.thought_end
    marker = vocabulary.marker(end)
    tokens, pieces = list(prompt), list[bytes]()
    with vocabulary.allowing(marker):
        while len(pieces) < budget and end.encode() not in b"".join(pieces):
            token = int(runtime.logits(tokens).argmax())
            if token in marker or vocabulary.ends(token):
                break
            tokens.append(token)
            pieces.append(vocabulary.piece(token))
    thought = b"".join(pieces).partition(end.encode())[0]
    while len(b"".join(pieces)) > len(thought):  # The model spelled the end out in ordinary tokens.
        del pieces[-1], tokens[-1]
    return [*tokens, *closing(runtime)], thought.decode(errors="replace").strip()
