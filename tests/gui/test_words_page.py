from PySide6.QtCore import Qt


def listed(learner, page):
    learner.wait_until(lambda: not page.pending)
    return [word.entry.lemma for word in page.table.rows.words]


def choose(control, name):
    control.setCurrentText(name)
    control.activated.emit(control.currentIndex())


def test_the_list_follows_the_text_and_is_searched_without_accents(learner):
    learner.paste("Je vais attendre devant la librairie avec mes amis.")
    page = learner.visit("words")
    assert "librairie" in listed(learner, page)
    learner.pick(page.filters.learning.language, "es")
    learner.qtbot.keyClicks(page.filters.search, "EXITO")
    assert "éxito" in listed(learner, page)
    learner.qtbot.keyClicks(page.filters.search, "zzz")
    assert not listed(learner, page)
    assert "No word matches" in learner.read(page)


def test_the_commonest_traps_are_one_click_and_lose_what_is_known(learner):
    page = learner.visit("words")
    page.filters.commonest.click()
    before = listed(learner, page)
    assert page.count.text() == "100 words"
    learner.wait_until(learner.window.tabs.word_actions)
    learner.command("I Know This Word")
    learner.wait_until(lambda: listed(learner, page)[:-1] == before[1:])
    choose(page.filters.status, "Known words")
    assert listed(learner, page) == before[:1]
    page.filters.clear.click()
    assert len(listed(learner, page)) > 100


def test_filters_and_sorting_by_key(learner):
    page = learner.visit("words")
    choose(page.filters.kind, "Soft only")
    choose(page.filters.frequency, "Common")
    page.table.setFocus()
    learner.press(Qt.Key.Key_Left)
    learner.press(Qt.Key.Key_Space)
    listed(learner, page)
    entries = [word.entry for word in page.table.rows.words]
    assert {(entry.kind, entry.zipf >= 4) for entry in entries} == {("soft", True)}
    assert entries == sorted(entries, key=lambda entry: entry.falseness)


def test_a_saved_word_shows_its_sentence_as_text(learner):
    learner.paste("Compró una carpeta <img src=x> para el trabajo.")
    learner.save("carpeta")
    page = learner.visit("words")
    choose(page.filters.status, "Saved words")
    assert listed(learner, page) == ["carpeta"]
    learner.wait_until(lambda: "&lt;img src=x&gt; para el trabajo" in learner.read(page.slot))


def test_tab_reaches_every_control(learner):
    page = learner.visit("words")
    learner.wait_until(learner.window.tabs.word_actions)
    reached = set()
    for _ in range(30):
        learner.press(Qt.Key.Key_Tab)
        reached.add(learner.window.focusWidget())
    filters, actions = page.filters, learner.window.tabs.word_actions()
    assert {
        filters.learning.language,
        filters.commonest,
        filters.frequency,
        page.table,
        actions.wrong,
    } <= reached
