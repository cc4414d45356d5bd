from ffapp.core.languages.language import Clitics, Language, Sources, by_person

LANGUAGE = Language(
    code="ro",
    name="Romanian",
    own_name="Română",
    code_page="cp1250",
    sources=Sources("ron", "apertium-es-ro/ro-es", ("ron/wn-data-ron",), thesauri=("mythes-ro",)),
    sounds=(
        ("țiune$|(?<=[aeiuc])ție$", "cion"),
        ("ț", "t"),
        ("ch|k", "c"),
        ("gh", "g"),
        ("cv", "cu"),
        ("y", "i"),
        ("z", "s"),
        ("^s(?=[cpt])", "es"),
    ),
    clitics=Clitics(
        pronouns=tuple("mă te se ne vă l o i le mi ți și ni vi li".split()),
        hosts=(("ndu", "nd"),),
        reflexive=("mă", "te", "se", "ne", "vă", "se"),
        pronominal=((r"^(?:a )?(?:se|își) (\w+[aeiî])\b", r"\1"),),
    ),
    subjects=by_person("eu", "tu", "el ea", "", "", ""),
    before_verbs=frozenset("să se mă te ne vă îl îi îmi îți își va vom vor aș ar".split()),
    determiners=(
        ("un", "o", "niște", "niște"),
        ("unui", "unei", "unor", "unor"),
        ("acest", "această", "acești", "aceste"),
        ("acel", "acea", "acei", "acele"),
        ("alt", "altă", "alți", "alte"),
        ("niciun", "nicio", "", ""),
        ("mult", "multă", "mulți", "multe"),
        ("", "", "doi", "două"),
    ),
)
