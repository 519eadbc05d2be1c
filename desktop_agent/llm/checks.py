"""What works in the model layer, for `doctor`. Each model is really run, for a token or two."""

from collections.abc import Iterator
from pathlib import Path

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Failed
from desktop_agent.core.installation import LLAMA, compiling, mending
from desktop_agent.core.model import Model, Prompt, Role
from desktop_agent.llm.engine import Choice, Engine
from desktop_agent.llm.fallback import recent_failure
from desktop_agent.llm.inspection import cpu_flags, inspect_build
from desktop_agent.llm.server import UNGRAMMATICAL, ServerModel

Check = tuple[str, bool, str]
_PATIENCE = 120
_UNBOUND = "It ignores grammars, so more answers will be refused than with llama-server."


def engine_checks(engine: Engine, models_folder: Path) -> Iterator[Check]:
    yield _build()
    engine.examine()
    tried: list[tuple[Choice, bool, str]] = []
    for role, choice in engine.choices.items():
        if all(choice != earlier for earlier, _, _ in tried):
            problem = _problem(engine, role)
            how = f"with the adapter {choice.adapter.file.name}" if choice.adapter else "prompted"
            tried.append(
                (choice, not problem, problem or ", ".join(filter(None, [str(choice.model), how, engine.place(role)])))
            )
        yield next((f"{role} model", ok, detail) for earlier, ok, detail in tried if earlier == choice)
    if warning := engine.take_warning() or recent_failure(models_folder):
        yield "GPU", False, warning


def server_check(server: ServerModel) -> Check:
    problem = _problem(server, "planner")
    return "model server", problem in ("", _UNBOUND), f"{server.address.notice} {problem or 'It follows grammars.'}"


def _build() -> Check:
    try:
        build = inspect_build()
    except AgentError as error:
        return "llama.cpp", False, f"It does not load ({error}). {mending(LLAMA)}"
    detail = f"llama-cpp-python {build.version}, {'built for a GPU' if build.gpu else 'on the CPU'}"
    if not build.gpu and (unused := build.unused(cpu_flags())):
        detail += (
            f". This build lacks {', '.join(unused)}, which the processor has. "
            f"`{compiling('-DGGML_NATIVE=ON')}` compiles one that uses them."
        )
    return "llama.cpp", True, detail


def _problem(model: Model, role: Role) -> str:
    prompt = Prompt(role, "Hello.", max_tokens=8)
    try:
        reading = model.readings(prompt, 'root ::= "qz"\n', Deadline().within(_PATIENCE))[0]
    except AgentError as error:
        return _UNBOUND if isinstance(error, Failed) and error.code == UNGRAMMATICAL else str(error)
    return "" if reading.text.strip() == "qz" else _UNBOUND
