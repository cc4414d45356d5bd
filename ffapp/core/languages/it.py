from ffapp.core.languages.language import Clitics, Language, Sources, by_person

_VOWEL = "(?=[aeiouàèéìòùh])"
_CLUSTER = "(?=s[bcdfglmnpqrtv]|z|gn|ps|x|y)"
_PREPOSITIONS = ("de", "a", "da", "ne", "su")
_FUSED = f"({'|'.join(_PREPOSITIONS)}|que)"

LANGUAGE = Language(
    code="it",
    name="Italian",
    own_name="Italiano",
    code_page="cp1252",
    sources=Sources(
        "ita",
        "apertium-cat-ita/ita-cat",
        ("ita/wn-data-ita", "iwn/wn-data-ita"),
        "italian",
        thesauri=("mythes-it",),
    ),
    sounds=(
        ("gli(?=[aeou])", "l"),
        ("gn", "n"),
        ("ch|k", "c"),
        ("gh", "g"),
        ("c?qu", "cu"),
        ("y", "i"),
        ("z", "s"),
        ("^s(?=[cpt])", "es"),
    ),
    clitics=Clitics(
        pronouns=tuple("mi ti si ci vi me te se ce ve lo la li le ne gli glie".split()),
        glued=True,
        hosts=(("r", "re"), ("r", "rre")),
        reflexive=("mi", "ti", "si", "ci", "vi", "si"),
        pronominal=((r"^(\w+[aei]r)si\b", r"\1e"), (r"^(\w+[ou]r)si\b", r"\1re")),
    ),
    subjects=by_person("io", "tu", "lui lei egli", "noi", "voi", "essi"),
    before_verbs=frozenset("mi ti si ci vi ne".split()),
    determiners=(
        ("il", "la", "i", "le"),
        ("un", "una", "dei", "delle"),
        ("questo", "questa", "questi", "queste"),
        ("molto", "molta", "molti", "molte"),
        *((f"{stem}l", f"{stem}lla", f"{stem}i", f"{stem}lle") for stem in (*_PREPOSITIONS, "que")),
    ),
    sandhi=(
        (f"^(il|la|lo) {_VOWEL}", "l'"),
        (f"^il {_CLUSTER}", "lo "),
        (f"^i ({_VOWEL}|{_CLUSTER})", "gli "),
        (f"^un {_CLUSTER}", "uno "),
        (f"^una {_VOWEL}", "un'"),
        (f"^{_FUSED}l(la)? {_VOWEL}", r"\1ll'"),
        (f"^{_FUSED}l {_CLUSTER}", r"\1llo "),
        (f"^{_FUSED}i ({_VOWEL}|{_CLUSTER})", r"\1gli "),
    ),
    plain={
        "l'": ("il", "la"),
        "lo": ("il",),
        "gli": ("i",),
        "uno": ("un",),
        "un'": ("una",),
        "quest'": ("questo", "questa"),
        "d'": ("di",),
        **{
            stem + ending: tuple(stem + full for full in fulls)
            for stem in (*_PREPOSITIONS, "que")
            for ending, fulls in {"ll'": ("l", "lla"), "llo": ("l",), "gli": ("i",)}.items()
        },
    },
)
