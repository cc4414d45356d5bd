"""The Edit, View, Go and Help menus, which give every command its key."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QMessageBox, QWidget

from ffapp.gui.pages import Pages
from ffapp.gui.parts import command
from ffapp.gui.settings import Preferences

Key = QKeySequence.StandardKey

_SENSITIVITY_STEP = 5


class Menus(QObject):
    def __init__(self, tabs: Pages, preferences: Preferences, window: QWidget) -> None:
        super().__init__(tabs)
        self._page, self._tabs, self._preferences, self._window = tabs.check, tabs, preferences, window
        self._text_commands: list[QAction] = []
        tabs.currentChanged.connect(self._follow_tab)

    def add_to(self, bar: QMenuBar, study: QMenu) -> None:
        self._fill_edit(bar.addMenu(self.tr("&Edit")))
        self._fill_view(bar.addMenu(self.tr("&View")))
        self._fill_go(bar.addMenu(self.tr("&Go")))
        bar.addMenu(study)
        about = command(bar.addMenu(self.tr("&Help")), self.tr("&About False Friends"), self._about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _fill_edit(self, menu: QMenu) -> None:
        command(menu, self.tr("&Undo"), partial(self._edit, "undo"), Key.Undo)
        command(menu, self.tr("&Redo"), partial(self._edit, "redo"), Key.Redo)
        menu.addSeparator()
        command(menu, self.tr("Cu&t"), partial(self._edit, "cut"), Key.Cut)
        command(menu, self.tr("&Copy"), partial(self._edit, "copy"), Key.Copy)
        command(menu, self.tr("&Paste"), partial(self._edit, "paste"), Key.Paste)
        command(menu, self.tr("Select &All"), partial(self._edit, "selectAll"), Key.SelectAll)
        menu.addSeparator()
        apply = command(
            menu, self.tr("Apply &First Replacement"), self._page.selection.apply_first_replacement, "Ctrl+."
        )
        self._text_commands.append(apply)
        watch = menu.addAction(self.tr("&Watch the Clipboard"))
        watch.setCheckable(True)
        watch.setChecked(self._preferences.settings.watch_clipboard)
        watch.toggled.connect(lambda on: self._preferences.change(watch_clipboard=on))

    def _fill_view(self, menu: QMenu) -> None:
        for number in range(self._tabs.count()):
            command(menu, self._tabs.tabText(number), partial(self._tabs.go_to, number), f"Ctrl+{number + 1}")
        menu.addSeparator()
        preferences, page = self._preferences, self._page
        self._text_commands += [
            command(menu, self.tr("Switch &Reading and Writing"), self._switch_mode, "Ctrl+R"),
            command(menu, self.tr("&More Flags"), partial(page.sensitivity.nudge, _SENSITIVITY_STEP), "F7"),
            command(
                menu, self.tr("&Fewer Flags"), partial(page.sensitivity.nudge, -_SENSITIVITY_STEP), "Shift+F7"
            ),
            menu.addSeparator(),
            command(menu, self.tr("Zoom &In"), partial(preferences.zoom_by, 1), Key.ZoomIn, "Ctrl+="),
            command(menu, self.tr("Zoom &Out"), partial(preferences.zoom_by, -1), Key.ZoomOut),
            command(menu, self.tr("Actual &Size"), partial(preferences.change, zoom=0), "Ctrl+0"),
        ]
        menu.addSeparator()
        looks, group = menu.addMenu(self.tr("&Appearance")), QActionGroup(self)
        names = {
            "system": self.tr("Follow the &System"),
            "light": self.tr("&Light"),
            "dark": self.tr("&Dark"),
        }
        for appearance, name in names.items():
            action = group.addAction(command(looks, name, partial(preferences.change, appearance=appearance)))
            action.setCheckable(True)
            action.setChecked(appearance == preferences.settings.appearance)

    def _fill_go(self, menu: QMenu) -> None:
        page = self._page
        self._text_commands += [
            command(menu, self.tr("&Next Flag"), page.selection.step, "F8", "Ctrl+G"),
            command(
                menu,
                self.tr("&Previous Flag"),
                partial(page.selection.step, backwards=True),
                "Shift+F8",
                "Ctrl+Shift+G",
            ),
            menu.addSeparator(),
            command(menu, self.tr("Next &Chapter"), partial(page.chapters.step, 1), "Alt+PgDown"),
            command(menu, self.tr("Previous C&hapter"), partial(page.chapters.step, -1), "Alt+PgUp"),
        ]
        menu.addSeparator()
        command(menu, self.tr("&Look Up a Word"), self._tabs.look_up, "Ctrl+L", Key.Find)

    def _edit(self, method: str) -> None:
        """For the field with the focus; from a button or a slider, for the text."""
        if act := getattr(QApplication.focusWidget(), method, None):
            act()
        elif self._page.isVisible():
            self._page.editor.setFocus()
            getattr(self._page.editor, method)()

    def _switch_mode(self) -> None:
        self._preferences.change(
            mode="writing" if self._preferences.settings.mode == "reading" else "reading"
        )

    def _follow_tab(self) -> None:
        for action in self._text_commands:
            action.setEnabled(self._tabs.currentWidget() is self._page)

    def _about(self) -> None:
        from importlib.metadata import version

        about = self.tr(
            "False Friends {version} shows the words that would mislead a speaker of your language. It works "
            "offline.\n\nIts verdicts are computed from open dictionaries and wordnets, and the commonest "
            "were reviewed by a language model, so some will be wrong. A language model also translated the "
            "interface.\n\nThe program is under the MIT licence. "
            "Its data keeps the terms of its sources, and it uses Qt under the LGPL."
        )
        QMessageBox.about(
            self._window, self.tr("About False Friends"), about.format(version=version("ffapp"))
        )
