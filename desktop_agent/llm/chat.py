"""A prompt as tokens, laid out by the model's own chat template, with thinking off unless it is asked for.

The template only ever sees numbered blanks. They are filled afterwards, so no content can pass for its markup.
"""

import contextlib
import functools
import json
import re
import time
from collections.abc import Sequence
from typing import NoReturn, Protocol

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Prompt

_BLANK = re.compile(r"@@blank(\d+)@@")
_OPEN_THOUGHT = re.compile(r"<([\w:]*think\w*)>\s*\Z")
_EMPTY_THOUGHT = re.compile(r"<([\w:]*think\w*)>\s*</\1>\s*\Z")
_TRAINING_TAG = re.compile(r"(\{%-?)\s*(end)?generation\s*(-?%\})")
# Each family has its own name for the switch, and ignores the others.
_THINKING = {"enable_thinking": True, "thinking": True, "reasoning": True}
_NO_THINKING = {**dict.fromkeys(_THINKING, False), "thinking_budget": 0}
_TEMPLATE_ERRORS = (jinja2.TemplateError, TypeError, ValueError, LookupError, ArithmeticError, RecursionError)


class Tokenizer(Protocol):
    start_text: str
    end_text: str

    def mixed(self, parts: Sequence[str]) -> list[int]: ...


class Chat:
    def __init__(self, template: str, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        jinja = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        jinja.filters["tojson"] = lambda value, **options: json.dumps(value, **{"ensure_ascii": False, **options})
        jinja.globals.update(raise_exception=_refuse, strftime_now=time.strftime)
        try:
            self._template = jinja.from_string(
                _TRAINING_TAG.sub(lambda tag: f"{tag[1]} {'endif' if tag[2] else 'if true'} {tag[3]}", template)
            )
        except _TEMPLATE_ERRORS as error:
            raise _broken(error) from error

    @functools.cached_property
    def thought_end(self) -> str:
        """The tag that closes a thought. Empty unless the template opens one, or has a switch that skips one."""
        with contextlib.suppress(*_TEMPLATE_ERRORS):
            on, off = (self._render([("user", _blank(1))], True, thinks) for thinks in (True, False))
            if found := _OPEN_THOUGHT.search(on) or (not _EMPTY_THOUGHT.search(on) and _EMPTY_THOUGHT.search(off)):
                return f"</{found[1]}>"
        return ""

    def tokens(self, prompt: Prompt, thinks: bool = False) -> tuple[list[int], int]:
        """The tokens, and how many are the same whatever `prompt.text` is. `thinks` ends them in an open thought."""
        pieces = _BLANK.split(self._layout(bool(prompt.system), len(prompt.examples), thinks))

        def filled(text: str) -> list[int]:
            contents = [prompt.system, *(part for example in prompt.examples for part in example), text]
            return self._tokenizer.mixed([contents[int(p)] if index % 2 else p for index, p in enumerate(pieces)])

        tokens, sample = filled(prompt.text), filled("a")
        # The last token before the text may merge with the text's first character.
        fixed = sample[: max(0, shared_length(sample, filled("7")) - 1)]
        return tokens, min(shared_length(tokens, fixed), len(tokens) - 1)

    def _layout(self, system: bool, examples: int, thinks: bool) -> str:
        turns = [("user" if number % 2 else "assistant", _blank(number)) for number in range(1, 2 * examples + 2)]
        ways = [turns]
        if system:  # Some templates refuse a system turn, or drop it, and then it joins the first user turn.
            ways = [[("system", _blank(0)), *turns], [("user", f"{_blank(0)}\n\n{_blank(1)}"), *turns[1:]]]
        problem: object = "it leaves out a part of the conversation"
        for way in ways:
            try:
                layout = self._ready_to_think(way) if thinks else self._ready_to_answer(way)
            except _TEMPLATE_ERRORS as error:
                problem = error
                continue
            if {int(number) for number in _BLANK.findall(layout)} == set(range(0 if system else 1, len(turns) + 1)):
                return layout
        raise _broken(problem)

    def _ready_to_think(self, turns: list[tuple[str, str]]) -> str:
        asked = self._render(turns, add_generation_prompt=True, thinks=True)
        return asked if _OPEN_THOUGHT.search(asked) else f"{asked}{self.thought_end.replace('/', '')}\n"

    def _ready_to_answer(self, turns: list[tuple[str, str]]) -> str:
        asked = self._render(turns, add_generation_prompt=True)
        if thought := _OPEN_THOUGHT.search(asked):  # A template with no switch opens a thought regardless.
            return f"{asked}</{thought[1]}>\n\n"
        # What stands before a finished answer, such as an empty thought or a channel's name, leads straight to one.
        answer = _blank(len(turns) + 1)
        lead, found, _ = self._render([*turns, ("assistant", answer)], add_generation_prompt=False).partition(answer)
        return lead if found and lead.startswith(asked) and lead[len(asked) :].strip() else asked

    def _render(self, turns: list[tuple[str, str]], add_generation_prompt: bool, thinks: bool = False) -> str:
        return self._template.render(
            messages=[{"role": role, "content": content} for role, content in turns],
            add_generation_prompt=add_generation_prompt,
            bos_token=self._tokenizer.start_text,
            eos_token=self._tokenizer.end_text,
            **(_THINKING if thinks else _NO_THINKING),
        )


def shared_length(one: Sequence[int], other: Sequence[int]) -> int:
    """How many tokens the two have in common at their start."""
    shortest = min(len(one), len(other))
    if one[:shortest] == other[:shortest]:
        return shortest
    return next((index for index in range(shortest) if one[index] != other[index]), shortest)


def _blank(number: int) -> str:
    return f"@@blank{number}@@"


def _refuse(message: str) -> NoReturn:
    raise jinja2.TemplateError(message)


def _broken(problem: object) -> Failed:
    return Failed(f"This model's chat template does not work ({problem}). Choose another model.", code="model")
