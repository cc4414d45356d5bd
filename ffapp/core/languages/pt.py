from ffapp.core.languages.language import Clitics, Language, Sources, by_person

LANGUAGE = Language(
    code="pt",
    name="Portuguese",
    own_name="Português",
    code_page="cp1252",
    sources=Sources(
        "por",
        "apertium-por-cat/por-cat",
        ("por/wn-data-por",),
        "portuguese",
        thesauri=("mythes-pt-pt", "mythes-pt-br"),
    ),
    sounds=(
        ("lh", "l"),
        ("nh", "n"),
        ("ção$", "cion"),
        ("ão", "on"),
        ("ç", "s"),
        ("qu(?=[eiéêí])|k", "c"),
        ("qu", "cu"),
        ("m$", "n"),
        ("y", "i"),
        ("z", "s"),
    ),
    clitics=Clitics(
        pronouns=tuple(
            "me te se nos vos o a os as lo la los las no na nas lhe lhes mo ma to ta lho lha".split()
        ),
        hosts=(("á", "ar"), ("ê", "er"), ("i", "ir"), ("í", "ir"), ("ô", "or"), ("mo", "mos")),
        reflexive=("me", "te", "se", "nos", "vos", "se"),
        pronominal=((r"^(\w+r)-se\b", r"\1"),),
    ),
    subjects=by_person("eu", "tu", "ele ela você", "nós", "", "eles elas vocês"),
    before_verbs=frozenset("me te lhe lhes".split()),
    determiners=(
        ("ao", "à", "aos", "às"),
        ("meu", "minha", "meus", "minhas"),
        ("teu", "tua", "teus", "tuas"),
        ("seu", "sua", "seus", "suas"),
        *((f"{stem}m", f"{stem}ma", f"{stem}ns", f"{stem}mas") for stem in ("u", "nu", "du", "algu")),
        *((f"{s}o", f"{s}a", f"{s}os", f"{s}as") for s in ("", "d", "n", "pel", "noss", "outr", "muit")),
        *(
            (f"{fused}{stem}e", f"{fused}{stem}a", f"{fused}{stem}es", f"{fused}{stem}as")
            for fused in ("", "d", "n")
            for stem in ("est", "ess", "aquel")
        ),
    ),
)
