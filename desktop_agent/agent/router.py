"""Which saved skills and tools a request may mean. Only those are described to the planner, however many there are."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from rapidfuzz import fuzz

from desktop_agent.agent import cues
from desktop_agent.agent.prompting import MOST_DESCRIBED
from desktop_agent.core.names import HAN
from desktop_agent.core.plan import Missing, Plan, Step, Value
from desktop_agent.core.skill import Skill
from desktop_agent.llm.embedding import Embedder
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.library import Broken, Library
from desktop_agent.store.vectors import Vectors

_FAINT = 0.35
LEAST_ALIKE = 0.5
"""Below this a skill may be offered, but is never run unasked."""
SURE = 0.8
"""From here on the request is taken to mean that skill, and the model only fills in its parameters."""
_MENTIONED = 0.7
"""A name in the middle of a request may be a mere word, as in "move report.pdf"."""
_CLOSE = 0.08
"""A skill that fits this much worse than the best would only distract."""
_SAME = 0.95
_FILE = re.compile(r"\w\.[A-Za-z]{2,4}\b", re.ASCII)
_WIDTH = 384
_VALUES = re.compile(r"(?<= )(?:[A-Z][a-z]+|\S*\d\S*)(?!\w)")


@dataclass(frozen=True)
class Router:
    library: Library
    vectors: Vectors
    embedder: Embedder | None

    def candidates(self, request: str) -> dict[str, float]:
        """Each with how alike it is, the likeliest first."""
        files, spoken = self.library.files(), f" {_spoken(request)} "
        tools = self.library.tools(request)
        names = {name: _spoken(files[name].stem if name in files else name) for name in (*files, *tools)}
        # A skill's bare name need not wait for the embedding model to load.
        if named := [name for name, words in names.items() if spoken.removeprefix(" run") == f" {words} "]:
            return {named[0]: 1}
        index = self._index(files, tools)
        scores = dict.fromkeys(index, 0.0)
        # The embedding model reads English alone, and takes all Chinese texts to be alike.
        if re.search(f"[{HAN}]", request) or not self._can_embed:
            spelt = {name: max(fuzz.ratio(request, each) for each in texts) for name, (texts, _) in index.items()}
            # Any two English sentences share half their letters.
            scores |= {name: each / 100 for name, each in spelt.items() if each >= 75 or not request.isascii()}
        elif index:
            scores |= self._by_meaning(request, {name: vectors for name, (_, vectors) in index.items()})
        # Built-in skills work on a named file too, so there the planner is heard before one that ships, or a tool.
        others = (each for each in index if each in tools or files[each].parent == self.library.shipped)
        for name in others if _FILE.search(request) else ():
            scores[name] = scores[name] if scores[name] > _SAME else min(scores[name], _MENTIONED)
        for name in index:
            words = names[name]
            if f" {words} " in spoken or (not words.isascii() and words in spoken):
                leads = re.match(rf" (please )?(run )?{re.escape(words)}(?![a-z\d])", spoken) and (
                    " " in words or " run " in spoken
                )
                scores[name] = max(scores[name], (1 if leads else _MENTIONED) + len(words) / 1000)
        said = {each.removesuffix("s") for each in spoken.split()}
        for name, tool in ((name, each.tool) for name, each in tools.items() if each.tool and name in index):
            # A tool comes with no examples, and values such as a task's title drown what its few words mean.
            own = {each.removesuffix("s") for each in name[len(tool.server) :].split("_")} - {"", "get"}
            if own and own <= said:
                scores[name] = max(scores[name], _MENTIONED + len(own) / 1000)
        most = max(scores.values(), default=0)
        least = max(LEAST_ALIKE if most >= LEAST_ALIKE else _FAINT, most - _CLOSE)
        best = sorted(scores, key=lambda name: -scores[name])[:MOST_DESCRIBED]
        return {name: scores[name] for name in best if scores[name] >= least}

    @property
    def _can_embed(self) -> bool:
        return bool(self.embedder and self.embedder.is_installed)

    def _by_meaning(self, request: str, vectors: dict[str, bytes]) -> dict[str, float]:
        import numpy as np

        assert self.embedder
        # Names and numbers are the values, and only blur what is asked for. Without them, though, it is never sure.
        whole, bare = self.embedder.embed([request, _VALUES.sub("", request)])
        known = {name: np.frombuffer(each, np.float32).reshape(-1, _WIDTH) for name, each in vectors.items()}
        return {
            name: float(max((each @ whole).max(), min((each @ bare).max(), _MENTIONED))) for name, each in known.items()
        }

    def _index(self, files: dict[str, Path], tools: Mapping[str, Saved]) -> dict[str, tuple[Sequence[str], bytes]]:
        """A file is read only if it is new or has changed."""
        known, index, current = self.vectors.all(), {}, set()
        for name in (*files, *tools):
            with suppress(Broken, OSError):
                if file := files.get(name):
                    stamp = ascii((str(file), (info := file.stat()).st_size, info.st_mtime_ns, self._can_embed))
                else:
                    stamp = ascii((name, tools[name].description, self._can_embed))
                current.add(stamp)
                if stamp not in known:
                    saved = self.library.read(file) if file else tools[name]
                    texts = list(dict.fromkeys([_spoken(saved.name), saved.description, *saved.examples]))
                    known[stamp] = (
                        texts,
                        self.embedder.embed(texts).tobytes() if self.embedder and self._can_embed else b"",
                    )
                    self.vectors.put(stamp, *known[stamp])
                index[name] = known[stamp]
        self.vectors.forget(known.keys() - current)
        return dict(index)


def is_faint(alike: Mapping[str, float]) -> bool:
    return _FAINT <= max(alike.values(), default=0) < LEAST_ALIKE


def is_near(alike: Mapping[str, float]) -> bool:
    return max(alike.values(), default=0) >= _MENTIONED


def names_tool(alike: Mapping[str, float], skills: Mapping[str, Skill]) -> bool:
    return any(likeness >= _MENTIONED and "call" in skills[name].effects for name, likeness in alike.items())


def settled(plan: Plan, request: str, skills: Mapping[str, Skill]) -> Plan:
    """A small model fills every blank. A saved skill's default gives way only to what the user really said."""

    saved = {name: skill for name, skill in skills.items() if skill.is_saved}
    steps = (
        _settled(each, _spoken(request), saved[each.skill]) if each.skill in saved else each for each in plan.steps
    )
    return Plan(tuple(steps))


def _settled(step: Step, request: str, skill: Skill) -> Step:
    own = " ".join([_spoken(skill.name), _spoken(skill.description)])
    orders = " ".join([own, *(_spoken(each) for each, _ in skill.examples)])
    kept: dict[str, Value] = {}
    rest = request
    for name, value in step.args.items():
        param, words = skill.param(name), _spoken(str(value))
        if not param or param.required:
            is_said = True
        elif isinstance(value, Missing):
            is_said = False
        elif param.type in ("choice", "flag"):
            is_said = (words if param.choices else _spoken(name)) in rest
        else:
            is_verb = words in orders or bool(cues.pattern("other.reversal").fullmatch(words))
            is_the_order = request.removeprefix("please ").startswith(words) and is_verb
            is_pointed_at = re.search(rf"\b(to|in|into|by|from|of|for|at|as) (my |the )?{re.escape(words)}", request)
            is_its_own = f" {words.removesuffix('s')}" in f" {own}" and not is_pointed_at
            is_said = words in rest and not (
                is_the_order or is_its_own or cues.pattern("other.nothing").fullmatch(words)
            )
        if is_said:
            kept[name], rest = value, rest.replace(words, "|", 1)  # The same words fill only one parameter.
    return replace(step, args=kept)


def _spoken(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
