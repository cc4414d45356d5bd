"""A form's neighbours decide which word it is, and what its sentence is about."""

import csv
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("direction", "lemma", "trap", "other"),
    [
        ("fr-en", "rester", "Tu restes ici ce soir.", "Les restes du repas sont froids."),
        ("fr-en", "rester", "Il en reste trois.", "Il a mangé tout le reste."),
        ("es-en", "fábrica", "Cerraron la fabrica ayer.", "Ella fabrica juguetes de plástico."),
        ("es-en", "sano", "Es un niño sano.", "Yo sano las heridas."),
        ("it-es", "salire", "Lui sale le scale.", "Passami il sale, per favore."),
        ("pt-en", "data", "Qual é a data de hoje?", "A igreja não data do século dez."),
    ],
)
def test_only_the_reading_that_is_a_trap_is_flagged(flags, direction, lemma, trap, other):
    assert lemma in [flag.entry.lemma for flag in flags(direction, trap)]
    assert lemma not in [flag.entry.lemma for flag in flags(direction, other)]


@pytest.mark.parametrize(
    ("direction", "lemma", "alone", "phrase"),
    [
        ("es-en", "largo", "Es un camino largo.", "Hay árboles a lo largo de la calle."),
        ("es-en", "largo", "El tren es largo.", "El tren pasó de largo."),
        ("fr-en", "attendre", "Il sourit, attendant le bus.", "En attendant, lisez ceci."),
        ("en-es", "large", "It is a large house.", "By and large, it works."),
        ("it-en", "largo", "Il fiume è largo.", "La nave è al largo."),
        ("ro-es", "larg", "Drumul e larg.", "Se folosește pe scară largă."),
    ],
)
def test_a_word_in_a_fixed_phrase_is_quiet(flags, direction, lemma, alone, phrase):
    assert lemma in [flag.entry.lemma for flag in flags(direction, alone)]
    assert lemma not in [flag.entry.lemma for flag in flags(direction, phrase)]


def test_a_wrong_use_is_riskier_than_a_right_one(flags):
    """The sentences are model-written."""
    with Path(__file__).with_name("contrasts.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))

    def risk(row, use):
        found = flags(f"{row['language']}-{row['native']}", row[use], "writing")
        return max((flag.risk for flag in found if flag.text == row["word"]), default=0)

    misranked = [row["word"] for row in rows if risk(row, "wrong") <= risk(row, "right")]
    assert len(misranked) <= 0.15 * len(rows), misranked


def test_the_meaning_that_fits_the_sentence_leads(flags):
    def first_meaning(text):
        return next(flag.meanings[0] for flag in flags("pt-en", text) if flag.text == "pasta")

    assert first_meaning("Guardei os documentos e os papéis na pasta.") in ("folder", "file")
    assert "paste" in first_meaning("Escovo os dentes com pasta, um creme de menta.")
