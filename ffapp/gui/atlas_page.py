"""The Atlas tab: the languages on the left, a pair's false friends beside them, and a word's family."""

from collections.abc import Callable

from PySide6.QtCore import QLocale, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from ffapp.core import FalseFriendsError, Pack
from ffapp.core.atlas import LATIN, Overview, overview
from ffapp.core.drift import Parting, Story, partings, story
from ffapp.gui import wording
from ffapp.gui.atlas_family import FamilyCard
from ffapp.gui.atlas_list import PartingTable
from ffapp.gui.atlas_map import Dendrogram, HeatMap, name_of
from ffapp.gui.card import CARD_MARGINS
from ffapp.gui.causes import cause_of
from ffapp.gui.controls import choose, language_picker
from ffapp.gui.lookup_page import LONGEST_QUERY
from ffapp.gui.parts import Slot, column, frame, hint, label, row
from ffapp.gui.settings import Preferences
from ffapp.gui.worker import Worker

_TYPING_PAUSE = 250
_SHARES = (13, 9, 11)
"""Of the width, for the map, the list and the family."""


class AtlasPage(QWidget):
    compare_asked = Signal(object)
    """With a `Pair`."""

    def __init__(self, preferences: Preferences, load_pack: Callable[[], Pack]) -> None:
        super().__init__()
        self._preferences, self._load_pack = preferences, load_pack
        self.first_stop: QWidget = self
        try:
            figures = overview(load_pack())  # 3 kB, and so read here: the map is there at the first paint
        except FalseFriendsError as error:
            self.setLayout(column(hint(self._failure(cause_of(error))), None))
            return
        self._lister, self._teller = Worker(self), Worker(self)
        self._listed_language = ""
        self.map, self.table, self.slot = HeatMap(figures), PartingTable(), Slot((0, 8, 22, 16))
        self._title, self._count = label(role="heading"), label(role="note")
        self._make_search()
        listing = column(
            column(self._title, self._count, spacing=2, margins=(8, 0, 8, 0)),
            self.table,
            spacing=2,
            margins=(10, CARD_MARGINS[1], 4, 8),
        )
        family = column(row(self.word, self.language, margins=(0, 0, 22, 0)), self.slot, spacing=4)
        parts = row(
            column(self._map_card(figures), None, margins=(0, 0, 0, 16)),
            column(frame("card", listing), margins=(0, 0, 0, 16)),
            family,
            spacing=14,
            margins=(22, 16, 0, 0),
        )
        for number, share in enumerate(_SHARES):
            parts.setStretch(number, share)
        self.setLayout(parts)
        stops = self.map, self.table, self.word, self.language
        for first, second in zip(stops, (*stops[1:], self.slot), strict=True):
            QWidget.setTabOrder(first, second)
        self.first_stop = self.map
        self.map.chosen.connect(self._list)
        self.map.activated.connect(lambda: self.table.setFocus())
        self.table.chosen.connect(self._show_listed)
        self.map.choose(*preferences.settings.direction)

    def _map_card(self, figures: Overview) -> QWidget:
        about = self.tr(
            "How alike in meaning related words have stayed, from 0 to 100, in {count} families of "
            "Latin origin. The tree joins the closest languages first."
        ).format(count=QLocale().toString(figures.families))
        how = self.tr("Choose a cell for the words of its row that mislead a speaker of its column.")
        parts = column(
            label(self.tr("How close the languages are"), "heading"),
            label(about, "muted"),
            row(Dendrogram(figures.tree, self.map), self.map, spacing=0),
            label(how, "note"),
            margins=CARD_MARGINS,
        )
        return frame("card", parts)

    def _make_search(self) -> None:
        name = self.tr("Find a word’s family")
        self.word = QLineEdit(placeholderText=name, maxLength=LONGEST_QUERY)
        self.word.setAccessibleName(name)
        self.language = language_picker(wording.translate("LookupPage", "Language of the word"))
        self.language.addItem(name_of(LATIN), LATIN)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._ask)
        self.word.textEdited.connect(lambda: self._pause.start())
        self.word.textEdited.connect(self.table.clearSelection)
        self.word.returnPressed.connect(self._ask)
        self.language.activated.connect(self._ask)

    def _list(self, language: str, other: str) -> None:
        if language == LATIN:
            language, other = other, language
        self._lister.start(
            lambda _: partings(self._load_pack(), language, other),
            lambda found: self._show_list(language, other, found),
            lambda cause: self._show_list(language, other, [], self._failure(cause)),
        )

    def _show_list(self, language: str, other: str, found: list[Parting], failure: str = "") -> None:
        title = self.tr("Far from their Latin meaning") if other == LATIN else self.tr("False friends")
        self._listed_language = language
        self._title.setText(title)
        self._count.setText(failure or self.tr("%n word(s), commonest first", "", len(found)))
        self.table.setAccessibleName(f"{title}: {name_of(language)}, {name_of(other)}")
        self.table.show_partings(found, (name_of(language), name_of(other)), with_kinds=other != LATIN)
        if not self.word.isModified():  # what the learner has typed stays
            self.table.selectRow(next((number for number, each in enumerate(found) if each.in_family), 0))

    def _show_listed(self, word: str) -> None:
        self.word.setText(word)
        choose(self.language, self._listed_language)
        self._ask()

    def _ask(self) -> None:
        self._pause.stop()
        word, language = self.word.text().strip(), self.language.currentData()
        native = self._preferences.settings.native
        if not word:
            self._teller.cancel()
            self.slot.show_view(
                hint(self.tr("Type a word, to see how its meaning drifted in each language."))
            )
            return

        def show(found: Story) -> None:
            self.slot.show_view(FamilyCard(found, native, self.compare_asked.emit))

        self._teller.start(
            lambda _: story(self._load_pack(), word, language=language, native=native),
            show,
            lambda cause: self.slot.show_view(hint(wording.lookup_failure(cause))),
        )

    def _failure(self, cause: str) -> str:
        return self.tr("The atlas could not be read: {cause}").format(cause=cause)
