"""The language of the interface: ours and Qt's own."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ffapp.core.resources import resources_folder


def speak(code: str) -> None:
    """Widgets that are made from now on are in this language."""
    system = QLocale.system()
    # The system's own, where it can be, for the region's way with dates.
    QLocale.setDefault(system if system.language() == QLocale(code).language() else QLocale(code))
    ours = str(resources_folder() / "translations")
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, translator in _translators().items():
        QCoreApplication.removeTranslator(translator)
        # Qt has no Romanian, so the few of its strings that the window shows are among ours.
        if any(translator.load(QLocale(code), name, "_", folder) for folder in (ours, qts)):
            QCoreApplication.installTranslator(translator)


@cache
def _translators() -> dict[str, QTranslator]:
    return {name: QTranslator(QCoreApplication.instance()) for name in ("qtbase", "ffapp")}
