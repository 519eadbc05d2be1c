"""The built-in skills, by subject. A skill declared in any module here is found; nothing lists them."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from desktop_agent.core.skill import Skill


@cache
def built_in() -> Mapping[str, Skill]:
    """Those that can be asked for in words."""
    return {name: skill for name, skill in with_blocks().items() if skill.is_planned}


@cache
def with_blocks() -> Mapping[str, Skill]:
    """All that a saved skill may call."""
    modules = [importlib.import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    return {value.name: value for module in modules for value in vars(module).values() if isinstance(value, Skill)}
