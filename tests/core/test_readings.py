"""A form's neighbours decide which word it is."""

import pytest


@pytest.mark.parametrize(
    ("direction", "word", "trap", "other"),
    [
        ("fr-en", "restes", "Tu restes ici ce soir.", "Les restes du repas sont froids."),
        ("fr-en", "demande", "Il la demande souvent.", "Il travaille sur la toile."),
        ("es-en", "fabrica", "Cerraron la fabrica ayer.", "Ella fabrica juguetes de plástico."),
        ("it-es", "sale", "Lui sale le scale.", "Passami il sale, per favore."),
        ("pt-es", "cena", "A cena do filme é longa.", "O filme é longo."),
        ("es-en", "embargo", "", "Sin embargo, no vino."),
        ("es-en", "largo", "Es un camino largo.", "Hay árboles a lo largo de la calle."),
        ("fr-en", "coin", "Il attend au coin de la rue.", ""),
    ],
)
def test_only_the_reading_that_is_a_trap_is_flagged(flags, direction, word, trap, other):
    assert word in [flag.text for flag in flags(direction, trap)]
    assert word not in [flag.text for flag in flags(direction, other)]
