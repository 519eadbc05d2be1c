"""The process behind `desktop.props`: a recording's banner, or the pad on which `doctor` types and clicks."""

import os
import sys
import threading

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from desktop_agent.core.processes import take_over
from desktop_agent.ui.acting.overlay import Overlay


def _banner(text: str) -> QWidget:
    banner = Overlay(is_composited=False)
    banner.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
    banner.setStyleSheet("background: #c62828; color: white")
    QVBoxLayout(banner).addWidget(QLabel(text, textFormat=Qt.TextFormat.PlainText))
    banner.adjustSize()
    room = banner.screen().availableGeometry()
    banner.move(room.center().x() - banner.width() // 2, room.top())
    return banner


def _pad(title: str, button: str) -> QWidget:
    """Its title tells what it was sent, which can be read on every system."""
    pad, field, press = QWidget(), QLineEdit(), QPushButton(button)
    pad.setWindowTitle(title)
    field.textChanged.connect(lambda text: pad.setWindowTitle(f"{title}: {text}"))
    press.clicked.connect(lambda: pad.setWindowTitle(f"{title}: {button}"))
    layout = QVBoxLayout(pad)
    layout.addWidget(field)
    layout.addStretch()
    layout.addWidget(press, alignment=Qt.AlignmentFlag.AlignRight)  # Far from the corner, a wrong scale misses it.
    pad.resize(480, 240)
    return pad


def _end_with_parent(stdin: int) -> None:
    os.read(stdin, 1)
    os._exit(0)


def main(kind: str, *texts: str) -> None:
    threading.Thread(target=_end_with_parent, args=(take_over(0),), daemon=True).start()
    os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
    if kind == "banner":  # Or macOS would bring it to the front, and the user's next keys would be lost.
        os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"
    application = QApplication(["check-pad"])
    window = _banner(*texts) if kind == "banner" else _pad(*texts)
    window.show()
    application.exec()
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
