from ffapp.core.languages.language import Clitics, Language, Sources, by_person

# An h counts as a vowel, but for the aspirated ones.
_VOWEL = (
    "(?=[aeiouàâéèêîôûœ]|h(?!a(ch|i[en]|ï|l[lt]|m[abe]|n|r[cdeginp]|s|u[st])|âte|éros|ér[io]|eurt|i[bdés][oeéas]"
    "|o(c|ll|m[a]|n[gt]|r[ds]|t|u)|u([eér]|it|tt)))"
)

LANGUAGE = Language(
    code="fr",
    name="French",
    own_name="Français",
    code_page="cp1252",
    sources=Sources("fra", "apertium-fra-cat/fra-cat", ("fra/wn-data-fra",), "french"),
    sounds=(
        ("ph", "f"),
        ("th", "t"),
        ("gn", "n"),
        ("ch(?=[rln])", "c"),
        ("qu(?=[eiéè])|k", "c"),
        ("qu", "cu"),
        ("y", "i"),
        ("z", "s"),
        ("^s(?=[cpt])", "es"),
    ),
    clitics=Clitics(
        pronouns=tuple("je tu il elle on nous vous ils elles ce t moi toi le la les lui leur y en".split()),
        reflexive=("me", "te", "se", "nous", "vous", "se"),
        pronominal=((r"^(?:se |s')(\w+(?:er|[iï]r|re))\b", r"\1"),),
    ),
    subjects=by_person("je j'", "tu", "il elle on ça cela", "nous", "vous", "ils elles"),
    before_verbs=frozenset("ne n' me m' te t' se s' qui y".split()),
    determiners=(
        ("le", "la", "les", "les"),
        ("un", "une", "des", "des"),
        ("du", "de la", "des", "des"),
        ("au", "à la", "aux", "aux"),
        ("ce", "cette", "ces", "ces"),
        ("mon", "ma", "mes", "mes"),
        ("ton", "ta", "tes", "tes"),
        ("son", "sa", "ses", "ses"),
        ("quel", "quelle", "quels", "quelles"),
        ("aucun", "aucune", "aucuns", "aucunes"),
    ),
    sandhi=(
        (f"^(du|de la) {_VOWEL}", "de l'"),
        (f"^(au|à la) {_VOWEL}", "à l'"),
        (f"^(l(?=[ea])|[jmtsnd](?=e)|qu(?=e))[ea] {_VOWEL}", r"\1'"),
        (f"^ce {_VOWEL}", "cet "),
        (f"^([mts])a {_VOWEL}", r"\1on "),
    ),
    plain={
        "l'": ("le", "la"),
        "de l'": ("du", "de la"),
        "à l'": ("au", "à la"),
        "cet": ("ce",),
        **{f"{stem}'": (f"{stem}e",) for stem in ("j", "m", "t", "s", "n", "d", "qu")},
    },
)
