"""The two palettes, the fonts, and the style sheet made of them."""

from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from ffapp.core.resources import resources_folder
from ffapp.gui.settings import Appearance

# Book faces with roomy lines of their own, as the plain text editor takes its leading from the font.
_BOOK_FACES = ["Literata", "Iowan Old Style", "Sitka Text", "Noto Serif", "Georgia", "serif"]
_SMALLEST_POINTS = 10


@dataclass(frozen=True)
class Colours:
    paper: str
    panel: str
    rule: str
    outline: str
    ink: str
    muted: str
    accent: str
    """Controls, links and soft flags."""
    accent_wash: str
    hard: str
    hard_wash: str

    def of_kind(self, kind: str) -> QColor:
        return QColor(self.hard if kind == "hard" else self.accent)

    def wash_of_kind(self, kind: str) -> QColor:
        return QColor(self.hard_wash if kind == "hard" else self.accent_wash)


LIGHT = Colours(
    paper="#fffefb",
    panel="#f5f3ed",
    rule="#e2ded4",
    outline="#8c887e",
    ink="#25241f",
    muted="#636057",
    accent="#17676d",
    accent_wash="#dcecea",
    hard="#ab3a1f",
    hard_wash="#fbe6dd",
)
DARK = Colours(
    paper="#1b1d1f",
    panel="#232629",
    rule="#363a3e",
    outline="#767c82",
    ink="#e7e4dc",
    muted="#a8aaa8",
    accent="#7ac7c8",
    accent_wash="#223c3f",
    hard="#f49c80",
    hard_wash="#472c25",
)


def colours() -> Colours:
    """The palette in use."""
    return DARK if QApplication.palette().window().color() == QColor(DARK.panel) else LIGHT


def book_font(scale: float) -> QFont:
    font = QFont(_BOOK_FACES)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPointSizeF(QApplication.font().pointSizeF() * scale)
    return font


def icon_file(name: str) -> str:
    return (resources_folder() / "icons" / name).as_posix()


def apply_theme(window: QWidget, appearance: Appearance) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if appearance == "dark" or (appearance == "system" and system_is_dark) else LIGHT
    if application.style().name() != "fusion":
        application.setStyle("Fusion")
    if (font := application.font()).pointSizeF() < _SMALLEST_POINTS:
        font.setPointSizeF(_SMALLEST_POINTS)
        application.setFont(font)
    points = font.pointSizeF()
    sheet = Template(Path(__file__).with_name("style.qss").read_text(encoding="utf-8")).substitute(
        asdict(chosen), chevron=icon_file("chevron.svg"), small=f"{points * 0.9}pt", large=f"{points * 1.1}pt"
    )
    if sheet != window.styleSheet():
        application.setPalette(_palette(chosen))
        # Not the application's, which Qt would apply to a widget again each time its page gains a parent.
        window.setStyleSheet(sheet)


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.panel), QColor(chosen.panel))
    for colour, roles in (
        (chosen.paper, [role.Base, role.ToolTipBase, role.HighlightedText]),
        (chosen.panel, [role.AlternateBase]),
        (chosen.ink, [role.Text, role.WindowText, role.ButtonText, role.ToolTipText]),
        (chosen.muted, [role.PlaceholderText]),
        (chosen.accent, [role.Highlight, role.Link, role.LinkVisited, role.Accent]),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.outline))
    return palette
