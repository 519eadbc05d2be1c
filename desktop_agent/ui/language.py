"""The window's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from desktop_agent.core.homes import bundled

LANGUAGES = {"en": "English", "zh_CN": "简体中文（模型翻译）"}


def speak(application: QCoreApplication, wanted: str) -> None:
    """For widgets that are made afterwards. With nothing wanted, it is the system's language or else English."""
    if wanted not in LANGUAGES:
        systems = (each[:2] for each in QLocale.system().uiLanguages())
        wanted = next((name for each in systems for name in LANGUAGES if name.startswith(each)), "en")
    QLocale.setDefault(QLocale.system() if QLocale.system().name()[:2] == wanted[:2] else QLocale(wanted))
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.deleteLater()
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{wanted}", qts), (wanted, str(bundled("assets") / "translations"))):
        if (translator := QTranslator(application)).load(name, folder):
            application.installTranslator(translator)
