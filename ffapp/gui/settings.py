"""What the learner has chosen, kept between runs."""

import json
import logging
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from ffapp.core import DEFAULT_THRESHOLD, LANGUAGES, InputError, Mode
from ffapp.gui.storage import store

FORMAT = 1
ZOOM_STEPS = range(-4, 13)

Appearance = Literal["system", "light", "dark"]
Order = Literal["position", "falseness"]


@dataclass(frozen=True)
class Settings:
    native: str
    language: str | None = None
    """None to detect it."""
    learning: str | None = None
    """The language of the Words and Practice tabs: that of the last text, until another is chosen."""
    mode: Mode = "reading"
    threshold: float = DEFAULT_THRESHOLD
    order: Order = "position"
    zoom: int = 0
    appearance: Appearance = "system"
    watch_clipboard: bool = False
    recent_files: tuple[str, ...] = ()
    geometry: str = ""

    @property
    def direction(self) -> tuple[str, str]:
        """The language being learnt, and the learner's own."""
        languages = (self.learning, *LANGUAGES)
        return next(code for code in languages if code and code != self.native), self.native


_VALID: dict[str, Callable[[Any], bool]] = {
    "native": lambda value: value in list(LANGUAGES),
    "language": lambda value: value in list(LANGUAGES),
    "learning": lambda value: value in list(LANGUAGES),
    "mode": lambda value: value in ("reading", "writing"),
    "threshold": lambda value: type(value) in (int, float) and 0 <= value <= 1,
    "order": lambda value: value in ("position", "falseness"),
    "zoom": lambda value: type(value) is int and value in ZOOM_STEPS,
    "appearance": lambda value: value in ("system", "light", "dark"),
    "watch_clipboard": lambda value: type(value) is bool,
    "recent_files": lambda value: type(value) is list and all(type(name) is str for name in value),
    "geometry": lambda value: type(value) is str and value.isascii(),
}


def native_of(locale: QLocale) -> str:
    """The first of the system's languages that the pack has."""
    codes = (name.partition("-")[0] for name in locale.uiLanguages())
    return next((code for code in codes if code in LANGUAGES), "en")


def read_settings(path: Path) -> Settings:
    """Whatever is missing or damaged takes its default."""
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError):
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        stored = {}
    values = {name: stored[name] for name, valid in _VALID.items() if name in stored and valid(stored[name])}
    values["recent_files"] = tuple(values.get("recent_files", ()))
    return _changed(Settings(native_of(QLocale.system())), values)


def _changed(settings: Settings, changes: dict[str, Any]) -> Settings:
    settings = replace(settings, **changes)
    return replace(settings, language=None) if settings.language == settings.native else settings


class Preferences(QObject):
    """The current settings, for the widgets to follow and change."""

    changed = Signal(object, object)
    """With the old settings and the new."""

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self.settings = read_settings(path)
        self._save_soon = QTimer(self, singleShot=True, interval=500)
        self._save_soon.timeout.connect(self.save)

    def change(self, **changes: Any) -> None:
        old, self.settings = self.settings, _changed(self.settings, changes)
        if self.settings != old:
            self._save_soon.start()
            self.changed.emit(old, self.settings)

    def zoom_by(self, steps: int) -> None:
        self.change(zoom=max(ZOOM_STEPS[0], min(self.settings.zoom + steps, ZOOM_STEPS[-1])))

    def save(self) -> None:
        self._save_soon.stop()
        try:
            store(self._path, json.dumps({"format": FORMAT} | asdict(self.settings), indent=1))
        except InputError as error:
            logging.warning("the settings were not saved: %s", error)
