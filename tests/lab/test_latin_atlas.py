"""The Latin step, on the real pack with a Latin dictionary of a dozen words."""

import shutil

import pytest

from ffapp.core import InputError, Pack, bundled_pack
from ffapp.core.atlas import families, family_of, overview
from ffapp.lab.atlas import write_atlas
from ffapp.lab.sources.collatinus import PACKAGE, Lexicon
from ffapp.lab.sources.terms import describe_sources

FILES = {
    "assimilations.la": "! comment\nādt:ātt\n",
    "lemmes.la": """\
adtendo=ādtēndo|lego|ādtēnd|ādtēnt|is, ere|105
ănĭma|uita|||ae, f.|900
crĕo|amo|||as, are|80! a remark
ēxĭtŭs|manus|||us, m.|200
orchēstra|uita|||ae, f.|30
līber=lībĕr|miser|||era, erum|566
lĭber2|ager|lĭbr||bri, m.|300
nātĭo|miles|nātĭōn||onis, f.|264
Rōma|roma|||ae, f.|999
victōrĭa|uita|||ae, f.|300
""",
    "lemmes.en": """\
adtendo:to pay attention; to listen (closely)
anima:soul; battery (Cal);
creo:to create
exitus:exit, departure
orchestra:stage
liber:free
liber2:book
natio:nation, people
Roma:Rome
uictoria:victory
""",
    "lemmes.fr": "exitus:sortie\n",
    "lem_ext.la": "būtȳrum|templum|||i, n.|1\nbūtūrum|templum|||i, n.|\n",
    "lem_ext.en": "butyrum:beurre\n",
    "lem_ext.fr": "butyrum:beurre\nbuturum:v. butyrum\n",
    "version": "12",
}


def write_collatinus(sources, **changes):
    (folder := sources / PACKAGE).mkdir(parents=True)
    for name, text in (FILES | changes).items():
        (folder / name).write_text(text, "utf-8")
    return folder


def build_in(folder):
    shutil.copytree(
        bundled_pack().files.folder, folder / "pack", ignore=shutil.ignore_patterns("la", "lexicon-*")
    )
    write_collatinus(folder)
    write_atlas(folder / "pack", folder)
    return Pack(folder / "pack")


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return build_in(tmp_path_factory.mktemp("latin"))


def test_an_etymon_is_found_however_it_is_cited(tmp_path):
    lexicon = Lexicon(write_collatinus(tmp_path))
    cited = {"attendo": "attendere", "attendĕre": "attendere", "creatus": "creare", "nationem": "natio"}
    assert {form: lexicon.find(form)[0].lemma for form in cited} == cited
    assert [word.pos for word in lexicon.find("liber")] == ["adj", "noun"]
    assert lexicon.find("Roma") == []


def test_glosses_lose_notes_cross_references_and_modern_senses(tmp_path):
    lexicon = Lexicon(write_collatinus(tmp_path))
    assert lexicon.find("attendo")[0].senses("en") == (("to pay attention",), ("to listen",))
    assert lexicon.find("anima")[0].senses("en") == (("soul",),)
    assert lexicon.find("victoria")[0].senses("en") == (("victory",),)
    assert lexicon.find("butyrum")[0].senses("en") == lexicon.find("buturum")[0].senses("fr") == ()


def test_a_faulty_dictionary_is_named(tmp_path):
    folder = write_collatinus(tmp_path, **{"lem_ext.la": "butyrum;templum\n"})
    with pytest.raises(InputError, match=r"lem_ext\.la .*butyrum;templum"):
        Lexicon(folder)
    (folder / "lemmes.en").unlink()
    with pytest.raises(InputError, match=r"lemmes\.en cannot be read"):
        Lexicon(folder)


def test_the_etymon_stands_with_its_glosses_and_not_with_its_descendants(pack):
    family = family_of(pack, "es", "éxito")
    assert (family.etymon, family.meanings["es"][0]) == ("exitus", "salida")
    assert family.chief["es"].kept < 0.6 < 0.9 < family_of(pack, "es", "victoria").chief["es"].kept


def test_inferred_members_are_kept_apart_and_yield_to_a_known_origin(pack):
    chief = family_of(pack, "la", "exitus").chief
    assert (chief["es"].attested, chief["pt"].lemma, chief["pt"].attested) == (True, "êxito", False)
    assert family_of(pack, "it", "burro").etymon == "butyrum"
    assert family_of(pack, "es", "burro") is None


def test_a_family_that_no_etymology_cites_needs_regular_spellings(pack):
    family = family_of(pack, "it", "orchestra")
    assert family.etymon == "orchestra" and not any(member.attested for member in family.members)


def test_homographs_make_two_families_and_coinages_join_none(pack):
    book, free = family_of(pack, "it", "libro"), family_of(pack, "it", "libero")
    assert (book.etymon, book.meanings["en"], free.etymon, free.meanings["en"]) == (
        "liber",
        ("book",),
        "liber",
        ("free",),
    )
    assert family_of(pack, "en", "international") is None


def test_the_atlas_has_the_figures_of_the_verb(pack, ffapp, tmp_path):
    assert ffapp("lab", "divergence", "--resources", pack.files.folder.parent, "--output", tmp_path)[0] == 0
    header, first, *_ = (line.split(",") for line in (tmp_path / "similarity.csv").read_text().splitlines())
    assert dict(zip(header, map(float, first), strict=True)) == overview(pack).similarities["es"]
    assert 0 < overview(pack).families < len(families(pack))


def test_a_second_run_gives_the_same_bytes(pack, tmp_path):
    assert build_in(tmp_path).files.checksums == pack.files.checksums


def test_without_latin_the_pack_is_left_alone(tmp_path, capsys):
    write_atlas(tmp_path / "pack", tmp_path)
    assert "no atlas" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_its_terms_go_into_the_manifest(tmp_path):
    write_collatinus(tmp_path)
    assert {"name": "collatinus", "version": "12", "licence": "GPL-3"} in describe_sources(tmp_path)
