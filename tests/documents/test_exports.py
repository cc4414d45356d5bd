import csv
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest
from lxml import html

from ffapp.core import check
from ffapp.documents.exports import EXPORT_FORMATS, Captions, export

TEXT = "Compré dos carpetas\r\nazules, «baratas».\r\n\r\nFue un éxito. Perdí la carpeta."
MARKUP = 'Tengo la carpeta <img src=x onerror="y"> & [latex]z[/latex] en la casa de mi madre.'


@pytest.fixture
def exported(tmp_path):
    def write(format, text=TEXT, **options):
        analysis = check(text, language="es", native="en")
        export(path := tmp_path / f"out.{format}", format, analysis, **{"threshold": 0.8} | options)
        return path

    return write


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def notes_of(path):
    """Each note's guid and fields, by its word."""
    with zipfile.ZipFile(path) as deck, closing(sqlite3.connect(":memory:")) as collection:
        collection.deserialize(deck.read("collection.anki2"))
        notes = [
            (guid, *fields.split("\x1f"))
            for guid, fields in collection.execute("SELECT guid, flds FROM notes")
        ]
    assert len({note[1] for note in notes}) == len(notes)
    return {note[1]: note for note in notes}


def test_the_sheet_has_a_row_for_each_flag_with_its_sentence(exported):
    path = exported("csv")
    rows = [row for row in rows_of(path) if row["lemma"] == "carpeta"]
    assert path.read_bytes().startswith(b"\xef\xbb\xbflemma,")
    assert [row["sentence"] for row in rows] == [
        "Compré dos carpetas azules, «baratas».",
        "Perdí la carpeta.",
    ]
    assert "folder" in rows[0]["meanings"]


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t=", "Sí;="])
def test_no_cell_becomes_a_formula(exported, start):
    (row,) = rows_of(exported("csv", f"{start} 1 es mi carpeta"))
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row["sentence"].split(";"))
    assert row["sentence"].replace("'", "") == f"{start} 1 es mi carpeta".strip()


def test_an_endless_sentence_is_cut_round_its_word(exported):
    assert max(len(row["sentence"]) for row in rows_of(exported("csv", "la carpeta y " * 500))) < 700


def test_the_deck_has_a_note_for_each_lemma_whose_id_outlasts_the_text(exported):
    guid, _, sentence, meanings, *_ = notes_of(exported("apkg"))["carpeta"]
    assert sentence == "Compré dos <b>carpetas</b> azules, «baratas»."
    assert "folder" in meanings
    assert notes_of(exported("apkg", "Otra carpeta."))["carpeta"][0] == guid


def test_each_direction_has_its_own_notes(exported, tmp_path):
    export(tmp_path / "fr.apkg", "apkg", replace(check(TEXT, language="es", native="en"), native="fr"))
    assert notes_of(tmp_path / "fr.apkg")["carpeta"][0] != notes_of(exported("apkg"))["carpeta"][0]


def test_markup_in_a_sentence_stays_text_on_a_card(exported):
    sentence = notes_of(exported("apkg", MARKUP))["carpeta"][2]
    card = html.fragment_fromstring(sentence, create_parent="div")
    assert (card.text_content(), [child.tag for child in card]) == (MARKUP, ["b"])
    assert "[" not in sentence


def test_the_handout_numbers_its_marks_by_the_glossary(exported):
    page = html.parse(exported("html", captions=Captions(glossary="Glossaire"))).getroot()
    links = {link.findtext("mark"): link.get("href") for link in page.iter("a")}
    assert links["carpetas"] == links["carpeta"] != links["éxito"]
    assert "folder" in page.get_element_by_id(links["carpeta"][1:]).text_content()
    assert (len(page.findall(".//main/p")), page.findtext(".//h2")) == (2, "Glossaire")


def test_markup_stays_text_in_the_handout(exported):
    page = html.parse(exported("html", MARKUP, title="<img>")).getroot()
    assert page.find(".//img") is None
    assert page.findtext(".//h1") == "<img>"
    assert '<img src=x onerror="y"> &' in page.find(".//main").text_content()


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_a_cancelled_export_leaves_the_old_file(exported, format):
    def cancel(_):
        raise InterruptedError

    before = (path := exported(format, "")).read_bytes()
    with pytest.raises(InterruptedError):
        exported(format, progress=cancel)
    assert path.read_bytes() == before != b""
