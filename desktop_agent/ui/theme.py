"""Light and dark. The style sheets in assets/styles name these colours, as $accent and the like."""

from string import Template
from typing import Literal

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from desktop_agent.core.homes import bundled
from desktop_agent.ui.preferences import Preferences

Tone = Literal["muted", "accent", "good", "warn", "bad"]
"""Each is a colour for text, and has a `_soft` one to lie under it."""

COLOURS = {
    "canvas": ("#ffffff", "#19191e"),
    "sidebar": ("#f6f6f9", "#121216"),
    "surface": ("#ffffff", "#212128"),
    "field": ("#ffffff", "#1c1c22"),
    "hover": ("#ececf2", "#2b2b34"),
    "border": ("#e3e3ea", "#30303a"),
    "edge": ("#c9c9d4", "#4a4a58"),
    "text": ("#1b1b22", "#ececf2"),
    "faint": ("#a2a2b0", "#686878"),
    "primary": ("#5650e0", "#635de8"),
    "primary_hover": ("#4842cc", "#5650e0"),
    "on_primary": ("#ffffff", "#ffffff"),
    "muted": ("#606070", "#a3a3b3"),
    "muted_soft": ("#f2f2f6", "#292931"),
    "accent": ("#4c46d2", "#b0adff"),
    "accent_soft": ("#eeedfe", "#2a2950"),
    "good": ("#137343", "#62d498"),
    "good_soft": ("#e4f6eb", "#173226"),
    "warn": ("#8f5400", "#f2bd5f"),
    "warn_soft": ("#fdf3dd", "#382b14"),
    "bad": ("#be2735", "#ff919a"),
    "bad_soft": ("#fdecee", "#3e2025"),
}
_Role = QPalette.ColorRole
_PALETTE = {
    _Role.Window: "canvas", _Role.WindowText: "text", _Role.Base: "field", _Role.AlternateBase: "muted_soft",
    _Role.Text: "text", _Role.Button: "surface", _Role.ButtonText: "text", _Role.Highlight: "primary",
    _Role.HighlightedText: "on_primary", _Role.PlaceholderText: "muted", _Role.ToolTipBase: "surface",
    _Role.ToolTipText: "text", _Role.Link: "accent", _Role.Accent: "primary", _Role.Mid: "border",
}  # fmt: skip
_SIZES = {"caption": 0.9, "heading": 1.12, "title": 1.6, "hero": 2.1}
_LEAST_POINTS = 10.0


def is_dark() -> bool:
    return QApplication.palette().window().color().lightness() < 128


def colour(name: str) -> QColor:
    return QColor(COLOURS[name][is_dark()])


def wear(application: QApplication, dark: bool) -> None:
    colours = {name: pair[dark] for name, pair in COLOURS.items()}
    palette = QPalette(QColor(colours["surface"]), QColor(colours["canvas"]))
    for role, name in _PALETTE.items():
        palette.setColor(role, colours[name])
    application.setStyleSheet("")  # Over an old sheet, Qt styles each widget once for every widget that it lies in.
    application.setPalette(palette)
    sizes = {name: f"{application.font().pointSizeF() * scale:.1f}pt" for name, scale in _SIZES.items()}
    assets, mono = bundled("assets"), QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
    sheet = "\n".join(each.read_text("utf-8") for each in sorted((assets / "styles").glob("*.qss")))
    application.setStyleSheet(Template(sheet).substitute(colours | sizes, assets=assets.as_posix(), mono=mono))


class Theme(QObject):
    """Keeps the application in the user's choice or, with none, in the system's."""

    def __init__(self, application: QApplication, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._application, self._preferences = application, preferences
        font = application.font()
        # DejaVu is what is left where no desktop has chosen a font.
        if font.family() in ("Sans Serif", "DejaVu Sans") and QFontDatabase.hasFamily("Inter"):
            font.setFamilies(["Inter", font.family()])
        font.setPointSizeF(max(font.pointSizeF(), _LEAST_POINTS))
        application.setFont(font)
        application.styleHints().colorSchemeChanged.connect(self._follow)
        preferences.changed.connect(self._heed)
        self._follow()

    def _heed(self, key: str) -> None:
        if key in ("theme", "systems_theme"):
            self._follow()

    def _follow(self) -> None:
        chosen = self._preferences.get("theme") or self._preferences.get("systems_theme")
        systems = self._application.styleHints().colorScheme()
        wear(self._application, chosen == "dark" if chosen else systems == Qt.ColorScheme.Dark)
