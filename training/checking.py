"""Decides which examples are kept: those that pass the real validator, the real grammar and the sandbox."""

import ctypes
from pathlib import Path

import llama_cpp

from desktop_agent.agent import syntax
from desktop_agent.agent.grammar import grammar
from desktop_agent.agent.validation import validate
from training import sandbox
from training.examples import Example


class Checker:
    def __init__(self, model: Path) -> None:
        """Only the model's vocabulary is loaded."""
        self._model = llama_cpp.Llama(str(model), vocab_only=True, verbose=False)
        self._vocabulary = llama_cpp.llama_model_get_vocab(self._model.model)

    def tokens(self, text: str) -> list[int]:
        return self._model.tokenize(text.encode(), add_bos=False, special=False)

    def encoded(self, prompt: str, output: str) -> tuple[list[int], list[int]]:
        """What the model reads and what it should write, in the very tokens that the product will use."""
        start, end = self._model.token_bos(), self._model.token_eos()
        return [start, *self.tokens(prompt), end], [*self.tokens(output), end]

    def fault(self, example: Example) -> str:
        try:
            validate(example.plan, example.skills)
        except ValueError as error:
            return str(error)
        # The other skills' rules cannot bear on this plan, and would take most of the time.
        used = {name: skill for name, skill in example.skills.items() if name in {s.skill for s in example.plan.steps}}
        rules = grammar(used or example.skills, example.request, known=example.facts)
        if not self.accepts(rules, syntax.write(example.plan)):
            return "the grammar refuses it"
        return sandbox.fault(example.plan)

    def accepts(self, rules: str, text: str) -> bool:
        sampler = llama_cpp.llama_sampler_init_grammar(self._vocabulary, rules.encode(), b"root")
        try:
            for token in [*self.tokens(text), self._model.token_eos()]:
                candidate = llama_cpp.llama_token_data(token, 0.0, 0.0)
                candidates = llama_cpp.llama_token_data_array(ctypes.pointer(candidate), 1, -1, False)
                llama_cpp.llama_sampler_apply(sampler, ctypes.byref(candidates))
                if candidate.logit < 0:
                    return False
                llama_cpp.llama_sampler_accept(sampler, token)
            return True
        finally:
            llama_cpp.llama_sampler_free(sampler)
