import pytest

from ffapp.core import Entry, bundled_pack
from ffapp.core.languages import LANGUAGES
from ffapp.core.replacements import Replacer
from ffapp.core.text.passage import Passage
from ffapp.core.text.tagger import Tagger
from ffapp.core.text.tokens import tokeniser_of


def replace(code, text, lemma, correction):
    """Any word by any other, so that the grammar is tested apart from the lexicon."""
    language, forms = LANGUAGES[code], bundled_pack().forms(code)
    passage = Passage(text, text, [0, len(text)], tokeniser_of(bundled_pack(), code))
    sentence, position, _ = next(passage.occurrences({t for t in passage.tokens if lemma in t.lemmas}))
    weights = Tagger(language).weigh(sentence, position)
    reading = max((reading for reading in weights if reading.lemma == lemma), key=weights.get)
    entry = Entry(lemma, "", "hard", 1, None, (), (correction,))
    return Replacer(language, forms).replacements(entry, reading, sentence, position)[0]


@pytest.mark.parametrize(
    ("code", "text", "lemma", "correction", "expected"),
    [
        ("es", "Vi las carpetas.", "carpeta", "tapiz", "Vi los tapices."),
        ("es", "Salí del éxito.", "éxito", "salida", "Salí de la salida."),
        ("es", "Voy a la lectura.", "lectura", "curso", "Voy al curso."),
        ("es", "Entro en la lectura.", "lectura", "aula", "Entro en el aula."),
        ("es", "Ella es muy sensible.", "sensible", "sensato", "Ella es muy sensata."),
        ("es", "Son ideas sensibles.", "sensible", "sensato", "Son ideas sensatas."),
        ("es", "Ayer lo recordamos todo.", "recordar", "grabar", "Ayer lo grabamos todo."),
        ("es", "Contéstame pronto.", "contestar", "responder", "Respóndeme pronto."),
        ("es", "Quiero recordarlo.", "recordar", "grabar", "Quiero grabarlo."),
        ("es", "Sigue recordándolo.", "recordar", "escribir", "Sigue escribiéndolo."),
        ("es", "Ayer realicé que no.", "realizar", "darse cuenta", "Ayer me di cuenta que no."),
        ("es", "Padres y parientes.", "pariente", "hijo", "Padres e hijos."),
        ("es", "LA CARPETA ROJA", "carpeta", "tapiz", "EL TAPIZ ROJA"),
        ("fr", "J’attends le cours.", "attendre", "suivre", "Je suis le cours."),
        ("fr", "Tu attends le cours.", "attendre", "assister", "Tu assistes le cours."),
        ("fr", "Je reste ici.", "rester", "habiter", "J'habite ici."),
        ("fr", "Nous restons ici.", "rester", "se reposer", "Nous nous reposons ici."),
        ("fr", "La location est bonne.", "location", "endroit", "L'endroit est bonne."),
        ("fr", "Je parle de la location.", "location", "lieu", "Je parle du lieu."),
        ("fr", "Voici ma librairie.", "librairie", "école", "Voici mon école."),
        ("fr", "Il vient de l'école.", "école", "bibliothèque", "Il vient de la bibliothèque."),
        ("it", "Parlo dell'argomento.", "argomento", "discussione", "Parlo della discussione."),
        ("it", "Vedo il burro.", "burro", "asino", "Vedo l'asino."),
        ("it", "Vedo le camere.", "camera", "studio", "Vedo gli studi."),
        ("it", "Voglio guardarlo.", "guardare", "conservare", "Voglio conservarlo."),
        ("pt", "Estou na livraria.", "livraria", "museu", "Estou no museu."),
        ("pt", "Quero puxá-lo.", "puxar", "vender", "Quero vendê-lo."),
        ("pt", "Eles pretenderam dormir.", "pretender", "fingir", "Eles fingiram dormir."),
        ("ro", "Citesc magazinul.", "magazin", "revistă", "Citesc revista."),
        ("ro", "Citesc un magazin.", "magazin", "revistă", "Citesc o revistă."),
        ("ro", "Ușa librăriei e mare.", "librărie", "bibliotecă", "Ușa bibliotecii e mare."),
        ("en", "It was an exit.", "exit", "success", "It was a success."),
        ("en", "A library is near.", "library", "office", "An office is near."),
        ("en", "She has assisted it.", "assist", "see", "She has seen it."),
        ("en", "She assisted it.", "assist", "see", "She saw it."),
        ("en", "Two libraries closed.", "library", "book shop", "Two book shops closed."),
    ],
)
def test_a_replacement_fits_its_place(code, text, lemma, correction, expected):
    assert replace(code, text, lemma, correction).apply(text) == expected


def test_a_change_of_gender_is_said():
    assert replace("es", "Vi carpetas rojas.", "carpeta", "tapiz").new_gender == "m"
    assert replace("es", "Vi carpetas rojas.", "carpeta", "alfombra").new_gender is None


def test_without_a_fitting_form_the_dictionary_form_is_given_and_said():
    replacement = replace("es", "Vi carpetas.", "carpeta", "alfombrar")
    assert (replacement.text, replacement.inflected) == ("alfombrar", False)


def test_writing_mode_names_what_the_new_word_needs(flags):
    (flag,) = [flag for flag in flags("es-en", "Ayer atendí la clase.", "writing") if flag.text == "atendí"]
    assert (flag.replacements[0].text, flag.replacements[0].pattern) == ("asistí", "asistir a")


def test_reading_mode_never_corrects(flags):
    (flag,) = flags("es-en", "Dos carpetas.")
    assert (flag.replacements, flag.risk) == ((), None)
