"""The backend with the tree of Windows and macOS, as a process: xa11y binds to one desktop. It tells what it saw."""

import json
import sys

from desktop_agent.core.deadline import Deadline
from desktop_agent.desktop import tree
from desktop_agent.desktop.backend import Backend
from desktop_agent.desktop.system import system
from desktop_agent.desktop.winmac.tree import Xa11yTree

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


def main() -> object:
    system().tree, tree.SECONDS = Xa11yTree, 60  # A busy machine must not make it fall back on pixels.
    desktop, deadline = Backend(lambda _: None), Deadline().within(120)
    (window,) = desktop.windows(deadline)
    desktop.click(window, "Subscribe", deadline)
    desktop.menu(window, ["Shout"], deadline)
    view = desktop.look(window, False, deadline)
    return [[each.source, each.role, each.name, each.value, sorted(each.state)] for each in view.elements]


if __name__ == "__main__":
    json.dump(main(), sys.stdout)
