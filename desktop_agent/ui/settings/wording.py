"""Words that the settings and the first run share."""

from PySide6.QtCore import QCoreApplication

from desktop_agent.app.models.stock import Fit
from desktop_agent.core.model import Role
from desktop_agent.llm.catalog import ModelName

translate = QCoreApplication.translate


def role(of: Role) -> tuple[str, str]:
    """Its name, and what it does."""
    return {
        "planner": (translate("Roles", "Planner"), translate("Roles", "Turns your words into a plan")),
        "operator": (translate("Roles", "Operator"), translate("Roles", "Works out the clicks in an app")),
        "reader": (translate("Roles", "Reader"), translate("Roles", "Summarises, and answers questions")),
        "clerk": (translate("Roles", "Clerk"), translate("Roles", "Queries tables, and picks out fields")),
        "checker": (translate("Roles", "Checker"), translate("Roles", "No built-in skill uses it at present")),
    }[of]


def about(model: ModelName) -> str:
    known = {
        "smollm2-360m": translate("Models", "Small and quick, and the one that our adapters are trained for"),
        "smollm2-1.7b": translate("Models", "The default for reading, and the largest that we have measured"),
        "smollm2-135m": translate("Models", "The smallest, and too weak for real chores"),
        "minicpm5-2b": translate("Models", "English and Chinese"),
        "qwen3.5-4b": translate("Models", "Larger, and knows many languages"),
        "qwen3.5-9b": translate("Models", "The largest, and knows many languages"),
    }
    return known.get(model.family) or (model.entry.about if model.entry else translate("Models", "Added by you"))


def misfit(fit: Fit) -> str:
    return {
        "fits": "",
        "slow": translate("Models", "Slow on this computer"),
        "memory": translate("Models", "Too little memory"),
        "disk": translate("Models", "Too little disk space"),
    }[fit]


def unencrypted() -> str:
    return translate(
        "Settings", "That is plain http, so others on the network can read it all, and the key. Use https."
    )
