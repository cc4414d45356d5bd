"""The controls that narrow the list of words."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit

from ffapp.gui.controls import LearningPicker
from ffapp.gui.lookup_page import LONGEST_QUERY
from ffapp.gui.parts import button, column, picker, row
from ffapp.gui.settings import Preferences
from ffapp.study import COMMONEST_TRAPS, Query

Choices = dict[str, dict[str, Any]]
"""Each name with the fields of the `Query` that it sets."""


class WordFilters(QFrame):
    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._choices: dict[QComboBox, Choices] = {}
        self.learning = LearningPicker(preferences)
        self.search = QLineEdit(placeholderText=self.tr("Search words and meanings"), maxLength=LONGEST_QUERY)
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textEdited.connect(self.changed)
        self.commonest = button(self.tr("My 100 commonest traps"))
        self.export = button(self.tr("Export saved words"))
        self.export.setProperty("opens", "menu")
        self.status = self._filter(
            self.tr("Status"),
            {
                self.tr("All words"): {},
                self.tr("Still to learn"): {"statuses": COMMONEST_TRAPS.statuses},
                self.tr("Saved words"): {"statuses": ("saved",)},
                self.tr("Known words"): {"statuses": ("known",)},
                self.tr("Hidden words"): {"statuses": ("hidden",)},
            },
        )
        self.kind = self._filter(
            self.tr("Kind"),
            {
                self.tr("Hard and soft"): {},
                self.tr("Hard only"): {"kinds": ("hard",)},
                self.tr("Soft only"): {"kinds": ("soft",)},
            },
        )
        least, shares = self.tr("Falseness {share} or more"), (COMMONEST_TRAPS.least_falseness, 0.75, 0.9)
        self.falseness = self._filter(
            self.tr("Falseness"),
            {self.tr("Any falseness"): {}}
            | {least.format(share=f"{share:.0%}"): {"least_falseness": share} for share in shares},
        )
        self.frequency = self._filter(
            self.tr("Frequency"),
            {
                self.tr("Any frequency"): {},
                self.tr("Not rare"): {"least_zipf": 3},
                self.tr("Common"): {"least_zipf": 4},
                self.tr("Very common"): {"least_zipf": 5},
                self.tr("The 100 commonest"): {"commonest": COMMONEST_TRAPS.commonest},
            },
        )
        self.clear = button(self.tr("Show all"), lambda: self.show_query(Query()), "link")
        above = row(self.learning, self.search, self.commonest, self.export, spacing=12)
        above.setStretch(1, 1)
        self.setProperty("role", "header")
        self.setLayout(column(above, row(*self._choices, self.clear, None), margins=(22, 10, 16, 10)))

    def query(self) -> Query:
        query = Query(search=self.search.text())
        for control, choices in self._choices.items():
            query = replace(query, **choices[control.currentText()])
        return query

    def show_query(self, query: Query) -> None:
        self.search.setText(query.search)
        for control, choices in self._choices.items():
            fitting = [name for name, fields in choices.items() if replace(query, **fields) == query]
            control.setCurrentText(fitting[-1])
        self.changed.emit()

    def _filter(self, name: str, choices: Choices) -> QComboBox:
        control = picker(name)
        control.addItems(list(choices))
        control.activated.connect(self.changed)
        self._choices[control] = choices
        return control
