from ffapp.core.languages.language import Language, Sources

LANGUAGE = Language(
    code="en",
    name="English",
    own_name="English",
    code_page="cp1252",
    sources=Sources("eng", "apertium-eng-cat/eng-cat", europarl="english"),
    sounds=(
        ("(?<=al|nt|ve|te|us|ar|ct)ly$", "mente"),
        ("ph", "f"),
        ("th", "t"),
        ("sh", "x"),
        ("ck", "c"),
        ("ch(?=[rlno])", "c"),
        ("qu(?=[ei])|k", "c"),
        ("qu", "cu"),
        ("y", "i"),
        ("z", "s"),
        ("^s(?=[cpt])", "es"),
    ),
    head_last=True,
    infinitive_marker="to",
    before_verbs=frozenset(
        "i we they he she who will would can could should must might shall don't doesn't didn't "
        "won't can't cannot couldn't wouldn't shouldn't".split()
    ),
    particles=frozenset("up down out off away over back around".split()),
    sandhi=((r"^a (?=[aeio]|u(?!ni|s[eua]|ti|r[aio])|h(our|onest|onou?r|eir))(?!eu|one\b|once\b)", "an "),),
    plain={"an": ("a",)},
)
