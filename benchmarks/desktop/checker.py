"""A second opinion on the operator's "done", from the checker role. The product does not ask it: this shows why."""

from desktop_agent.agent.scene import Scene
from desktop_agent.app.agent import Agent
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.model import Prompt
from desktop_agent.core.run import Run

_SYSTEM = "You are shown a goal, what was done in an app, and its window now. Was the goal reached? Say yes or no."
_EXAMPLES = (
    ('Goal: give Odile room 12\nDid: set "Room" to "12"; click "Book"\nWindow:\n"Odile, room 12"', "yes"),
    ('Goal: mute the alerts and apply\nDid: click "Volume"\nWindow:\ncheck Mute alerts\nbutton Apply', "no"),
    ('Goal: sign it Imre and save\nDid: type "Imre"\nWindow:\ntextarea = Imre\n"Not saved"', "no"),
    ('Goal: hide the ruler\nDid: turn off "Ruler"\nWindow:\ncheck Ruler\ncheck Grid = on', "yes"),
)


def believes(agent: Agent, goal: str, run: Run) -> bool:
    deadline = Deadline().within(180)
    front = [each for each in agent.desktop.windows(deadline) if each.active]
    shown = "".join(Scene(goal, agent.desktop.survey(each, goal, deadline).elements).text for each in front)
    did = "; ".join(each.strip() for each in run.answer.splitlines()[1:]) or run.answer
    prompt = Prompt("checker", f"Goal: {goal}\nDid: {did}\nWindow:\n{shown}", _SYSTEM, _EXAMPLES)
    return agent.model.readings(prompt, 'root ::= "yes" | "no"', deadline)[0].text == "yes"
