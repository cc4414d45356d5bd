"""Text as people type and paste it gives the flags of clean text."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ffapp.core import check

CLEAN = {
    "es-en": "El éxito de la fábrica dependía de una carpeta.",
    "fr-en": "Actuellement, j'attends l'avertissement devant la librairie.",
    "it-en": "Parliamo dell'argomento nella fattoria, senza rumore.",
    "pt-en": "Os parentes pretendem abrir uma livraria na fábrica.",
    "ro-en": "Magazinul și librăria sunt lângă fabrica veche.",
    "en-es": "The library's carpet is actually made of fabric.",
}


@pytest.mark.parametrize(
    ("direction", "text", "word", "lemma"),
    [
        ("fr-en", "Qu’attendez-vous ?", "attendez", "attendre"),
        ("fr-en", "Il faut qu´elle l`attende.", "attende", "attendre"),
        ("fr-en", "Attend\u2011il le train ?", "Attend", "attendre"),
        ("it-en", "È un’argomento facile.", "argomento", "argomento"),
        ("it-es", "Voglio guardarlo bene.", "guardarlo", "guardare"),
        ("it-es", "Guardatelo bene.", "Guardatelo", "guardare"),
        ("es-en", "Recuérdamelo mañana.", "Recuérdamelo", "recordar"),
        ("es-en", "Sigue contestándoles.", "contestándoles", "contestar"),
        ("es-en", "Vamos a recordarlo.", "recordarlo", "recordar"),
        ("pt-en", "Quero puxá-lo agora.", "puxá", "puxar"),
        ("pt-en", "Puxar-te-ei amanhã.", "Puxar", "puxar"),
        ("ro-en", "Ușa magazinului e închisă.", "magazinului", "magazin"),
        ("ro-en", "Stau într-o cameră mică.", "cameră", "cameră"),
        ("ro-en", "Librăriile şi şcolile sunt aici.", "Librăriile", "librărie"),
        ("en-es", "It's the library’s fault.", "library", "library"),
        ("es-en", "Vi la car-\r\npeta roja.", "car-\r\npeta", "carpeta"),
        ("es-en", "Vi la car\u00ad\npeta roja.", "car\u00ad\npeta", "carpeta"),
        ("es-en", "Vi la car\ufffepeta roja.", "car\ufffepeta", "carpeta"),
        ("es-en", "Vi la car- peta roja.", "car- peta", "carpeta"),
        ("pt-es", "O carro está na oﬁcina.", "oﬁcina", "oficina"),
        ("es-en", "La libreria cierra tarde.", "libreria", "librería"),
        ("es-en", "Trabaja en una fabrica.", "fabrica", "fábrica"),
        ("es-en", "Fue un gran ÉXITO para todos.", "ÉXITO", "éxito"),
        ("es-en", "El Éxito de los Niños", "Éxito", "éxito"),
        ("es-en", "Dijo: «Carpetas no hay».", "Carpetas", "carpeta"),
        ("es-en", "Tengo una👩‍👩‍👧carpeta🎉 roja.", "carpeta", "carpeta"),
        ("es-en", "Tengo una _carpeta_ roja.", "carpeta", "carpeta"),
        ("es-en", "Es roja.Carpetas hay muchas.", "Carpetas", "carpeta"),
    ],
)
def test_the_word_is_found_with_its_exact_span(flags, direction, text, word, lemma):
    assert (word, lemma) in [
        (text[flag.start : flag.end], flag.entry.lemma) for flag in flags(direction, text)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Mira www.carpeta.es o ftp://ejemplo.net/una/carpeta hoy.",
        "Escribe a ana.carpeta@ejemplo.net o a @carpeta con #éxito.",
        r"Abre C:\datos\carpeta y /usr/carpeta y carpeta.txt hoy.",
        "Usa mi_carpeta, miCarpeta, carpeta2, carpeta() y `la carpeta` hoy.",
        "Hablé con Ana Pariente en Puerto Largo.",
        "Hablé con el Sr. Largo y la Dra. Pariente.",
        "Ropa Vieja es un bar.",
    ],
)
def test_names_addresses_and_code_stay_quiet(flags, text):
    lemmas = {flag.entry.lemma for flag in flags("es-en", text)}
    assert lemmas.isdisjoint({"carpeta", "éxito", "pariente", "largo", "ropa"})


@given(st.sampled_from(sorted(CLEAN)), st.data())
def test_flags_survive_normalisation(flags, direction, data):
    clean = CLEAN[direction]
    text = unicodedata.normalize(data.draw(st.sampled_from(["NFC", "NFD"])), clean)
    text = text.replace("'", data.draw(st.sampled_from("'’ʼ"))).replace(
        " ", data.draw(st.sampled_from(" \xa0\n"))
    )
    inside_words = [
        at
        for at in range(1, len(text))
        if text[at - 1 : at + 1].isalpha() and "ʼ" not in text[at - 1 : at + 1]
    ]
    for at in sorted(data.draw(st.sets(st.sampled_from(inside_words), max_size=4)), reverse=True):
        text = text[:at] + data.draw(st.sampled_from("\u00ad\u200b\u2060")) + text[at:]
    text = data.draw(st.sampled_from(["", "\ufeff", "🎉 "])) + data.draw(
        st.sampled_from([text, text.upper()])
    )
    expected = [flag.entry for flag in flags(direction, clean)]
    assert len(expected) >= 3
    assert [flag.entry for flag in flags(direction, text)] == expected


@given(st.sampled_from(sorted(CLEAN)), st.data())
def test_spans_match_any_text(direction, data):
    pieces = st.sampled_from([*CLEAN[direction].split(), *" \n\r-'’.\u00ad\u0301\u200b😀İß"]) | st.text(
        max_size=3
    )
    text = "".join(data.draw(st.lists(pieces, max_size=30))) + "\n\n" + CLEAN[direction]
    language, native = direction.split("-")
    analysis = check(text, language=language, native=native, mode="writing")
    assert analysis.text == text
    assert analysis.flags
    end = 0
    for flag in analysis.flags:
        assert end <= flag.start < flag.end
        assert text[flag.start : flag.end] == flag.text
        assert flag.sentence[0] <= flag.start < flag.end <= flag.sentence[1]
        for replacement in flag.replacements:
            assert replacement.start <= flag.start < flag.end == replacement.end
        end = flag.end
