"""The backend with the tree of Windows and macOS, as a process: xa11y binds to one desktop. It tells what it saw."""

import json
import sys
from pathlib import Path

from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop.backend import Backend
from desktop_agent.desktop.common.tree import Xa11yTree
from desktop_agent.desktop.system import system

FORM = """
from PySide6.QtWidgets import *
app, window, form = QApplication([]), QMainWindow(), QFormLayout(page := QWidget())
form.addRow("Name", name := QLineEdit("Grüße"))
form.addRow("PIN", QLineEdit("1234", echoMode=QLineEdit.EchoMode.Password))
form.addRow(QCheckBox("Subscribe"))
form.addRow(QPushButton("Send", enabled=False))
window.menuBar().addMenu("Edit").addMenu("Convert").addAction("Shout", lambda: name.setText(name.text().upper()))
window.setCentralWidget(page)
window.show()
app.exec()
"""


def main(task: str, *args: str) -> object:
    system().tree = Xa11yTree
    desktop, deadline = Backend(lambda _: None), Deadline().within(120)
    (window,) = desktop.windows(deadline)
    if task == "save":
        desktop.type(window, "你好", deadline)
        return str(desktop.save_as(window, Path(args[0]), deadline))
    desktop.click(window, "Subscribe", deadline)
    desktop.menu(window, ["Shout"], deadline)
    view = desktop.look(window, False, deadline)
    return [[each.source, each.role, each.name, each.value, sorted(each.state)] for each in view.elements]


if __name__ == "__main__":
    json.dump(main(*sys.argv[1:]), sys.stdout)
