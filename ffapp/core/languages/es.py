import re
import unicodedata

from ffapp.core.languages.language import Clitics, Language, Sources, by_person

# Feminine nouns that start with a stressed a, and so take *el* and *un*.
_STRESSED_A = (
    r"(?=(h?á\w+a|agua|alma|arma|aula|ala|ave|arpa|alga|ama|ancla|asa|acta|hambre|hacha|hada|habla)\b)"
)

_SYLLABLE = re.compile("[iuü]?[aeoáéó][iu]?|[iuü][iuí]|[iuíú]")


def _attach(verb: str, pronouns: str) -> str:
    """The verb keeps its stress, which may now need an accent: *responde*, *respóndeme*."""
    syllables = list(_SYLLABLE.finditer(verb))
    if not syllables or re.search("[áéíóú]", verb):
        return verb + pronouns
    from_end = 2 if len(syllables) > 1 and verb[-1] in "aeiouns" else 1
    if from_end + len(_SYLLABLE.findall(pronouns)) < 3:
        return verb + pronouns
    stressed = syllables[-from_end]
    strong = re.search("[aeo]", stressed[0])
    cut = stressed.start() + strong.end() if strong else stressed.end()
    return unicodedata.normalize("NFC", f"{verb[:cut]}\u0301{verb[cut:]}{pronouns}")


LANGUAGE = Language(
    code="es",
    name="Spanish",
    own_name="Español",
    code_page="cp1252",
    sources=Sources(
        "spa", "apertium-spa-cat/spa-cat", ("mcr/wn-data-spa",), "spanish", thesauri=("mythes-es",)
    ),
    sounds=(("ñ", "n"), ("qu|k", "c"), ("y", "i"), ("z", "s")),
    clitics=Clitics(
        pronouns=("me", "te", "se", "nos", "os", "lo", "la", "le", "los", "las", "les"),
        glued=True,
        attach=_attach,
        hosts=(("mo", "mos"),),
        reflexive=("me", "te", "se", "nos", "os", "se"),
        pronominal=((r"^(\w+[aeií]r)se\b", r"\1"),),
    ),
    subjects=by_person(
        "yo", "tú", "él ella usted", "nosotros nosotras", "vosotros vosotras", "ellos ellas ustedes"
    ),
    before_verbs=frozenset("me te se nos le les".split()),
    determiners=(
        ("el", "la", "los", "las"),
        ("un", "una", "unos", "unas"),
        ("del", "de la", "de los", "de las"),
        ("al", "a la", "a los", "a las"),
        ("este", "esta", "estos", "estas"),
        ("ese", "esa", "esos", "esas"),
        ("aquel", "aquella", "aquellos", "aquellas"),
        ("nuestro", "nuestra", "nuestros", "nuestras"),
        ("vuestro", "vuestra", "vuestros", "vuestras"),
        ("otro", "otra", "otros", "otras"),
        ("mucho", "mucha", "muchos", "muchas"),
        ("algún", "alguna", "algunos", "algunas"),
        ("ningún", "ninguna", "ningunos", "ningunas"),
    ),
    sandhi=(
        (f"^de la {_STRESSED_A}", "del "),
        (f"^a la {_STRESSED_A}", "al "),
        (f"^la {_STRESSED_A}", "el "),
        (f"^una {_STRESSED_A}", "un "),
        ("^y (?=h?[ií](?![ae]))", "e "),
        ("^o (?=h?[oó])", "u "),
    ),
    plain={"e": ("y",), "u": ("o",)},
)
