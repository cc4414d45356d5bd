import json
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from ffapp.core import LANGUAGES, Pack, bundled_pack
from ffapp.gui.atlas_map import Dendrogram


def open_atlas(learner):
    learner.command("Atlas")
    page = learner.window.tabs.atlas
    learner.wait_until(lambda: page.slot.view.findChildren(QPushButton))
    return page


def listed(page):
    return {parting.word: parting.other for parting in page.table.rows.partings}


def members(page):
    return {word.text(): word for word in page.slot.view.findChildren(QPushButton)}


def search(learner, page, word):
    page.word.selectAll()
    learner.qtbot.keyClicks(page.word, word)
    learner.qtbot.keyClick(page.word, Qt.Key.Key_Return)


def test_it_is_made_late_and_opens_on_the_learners_own_pair(launch):
    learner = launch(native="en", learning="fr")
    assert "atlas" not in vars(learner.window.tabs)
    page = open_atlas(learner)
    assert listed(page)["librairie"] == "library"
    assert page.map.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole).startswith("French and English: ")
    assert "Latin" in page.findChild(Dendrogram).accessibleDescription().split("; ")[-1]


def test_a_click_on_a_cell_lists_its_false_friends_and_a_word_shows_its_family(learner, qtbot):
    page = open_atlas(learner)
    cell = page.map.cells.index(*map(page.map.cells.codes.index, ("it", "es")))
    qtbot.mouseClick(page.map.viewport(), Qt.MouseButton.LeftButton, pos=page.map.visualRect(cell).center())
    learner.wait_until(lambda: listed(page).get("burro") == "burro")
    page.table.selectRow(list(listed(page)).index("burro"))
    learner.wait_until(lambda: learner.read(page.slot).startswith("butyrum\nLatin\nbutter"))
    assert "beurre" in members(page)


def test_the_keyboard_goes_from_the_map_to_a_comparison(learner):
    page = open_atlas(learner)
    before = listed(page)
    assert learner.window.focusWidget() is page.map
    learner.press(Qt.Key.Key_Left)
    learner.wait_until(lambda: listed(page) != before)
    learner.press(Qt.Key.Key_Tab)
    word = page.word.text()
    learner.press(Qt.Key.Key_Down)
    words = list(listed(page))
    assert page.word.text() == words[words.index(word) + 1]
    learner.press(Qt.Key.Key_Tab)
    assert learner.window.focusWidget() is page.word
    learner.pick(page.language, "es")
    search(learner, page, "exitos")
    learner.wait_until(lambda: learner.read(page.slot).startswith("exitus"))
    for _ in range(2):
        learner.press(Qt.Key.Key_Tab)
    assert learner.window.focusWidget().text() == "exit"  # which drifted the least
    learner.press(Qt.Key.Key_Return)
    learner.wait_until(lambda: "exit / éxito" in learner.read(learner.window.tabs.lookup.pair_slot))


def test_a_family_is_spoken_as_it_is_drawn(learner):
    page = open_atlas(learner)
    learner.pick(page.language, "la")
    search(learner, page, "Exitus")
    learner.wait_until(lambda: learner.read(page.slot).startswith("exitus"))
    spoken = {word: button.accessibleDescription() for word, button in members(page).items()}
    assert spoken["éxito"].startswith("Spanish. success") and spoken["éxito"].endswith("the Latin meaning")
    assert spoken["exit"].endswith("Inferred from spelling")


def test_a_latin_cell_lists_the_words_that_left_their_etymon_and_spares_a_typed_word(learner):
    page = open_atlas(learner)
    search(learner, page, "carpeta")
    learner.wait_until(
        lambda: learner.read(page.slot).startswith("carpeta\nSpanish\nNo Latin family is known")
    )
    page.map.choose("la", "es")
    learner.wait_until(lambda: listed(page).get("éxito") == "exitus")
    assert "carpet" in members(page) and page.word.text() == "carpeta"


def test_an_unknown_word_stays_text(learner):
    page = open_atlas(learner)
    search(learner, page, "<b>zzxq")
    learner.wait_until(lambda: "<b>zzxq\nSpanish\nNot in the dictionary" in learner.read(page.slot))


@pytest.mark.parametrize(("listed_in_manifest", "cause"), [(True, "damaged"), (False, "without Latin")])
def test_a_pack_without_its_atlas_says_so(launch, tmp_path, listed_in_manifest, cause):
    manifest = json.loads((bundled_pack().files.folder / "manifest.json").read_text())
    if not listed_in_manifest:
        del manifest["files"]["la/atlas.json"]
    shutil.copy(bundled_pack().files.folder / "common-forms.tsv.gz", tmp_path)
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    learner = launch(lambda: Pack(tmp_path), native="en")
    learner.command("Atlas")
    assert cause in learner.read(learner.window.tabs.atlas)


@pytest.mark.parametrize("code", LANGUAGES)
def test_it_fits_the_smallest_window(launch, code):
    learner = launch(native=code)
    learner.window.resize(1024, 640)
    learner.window.tabs.go_to(4)
    page = learner.window.tabs.atlas
    learner.wait_until(lambda: members(page))
    assert learner.window.size().toTuple() == (1024, 640)
    assert page.slot.widget().width() <= page.slot.viewport().width()
    assert page.map.columnWidth(0) >= page.map.fontMetrics().horizontalAdvance("100")
