import json
import shutil

import pytest

from ffapp.core import InputError, Origin, Pack, check
from ffapp.core.dictionary import compare, lookup
from ffapp.core.resources import resources_folder
from ffapp.lab.build import build

HEADER = "en\tes\tverdict\tflag\ten_means\tes_means\tshared_in_en\tshared_in_es\n"


def new_resources(folder):
    (folder / "reviews").mkdir(parents=True)
    shutil.copy(resources_folder() / "coefficients.json", folder)
    return folder


@pytest.fixture(scope="module")
def built(tmp_path_factory, sources, encode_by_spelling):
    folder = tmp_path_factory.mktemp("built")
    build(new_resources(folder / "resources"), folder / "cache", sources, encode=encode_by_spelling)
    return folder


@pytest.fixture
def pack(built):
    return Pack(built / "resources" / "pack")


def rebuilt_with(built, folder, rows):
    resources = shutil.copytree(built / "resources", folder / "resources")
    (resources / "reviews" / "en-es.tsv").write_text(HEADER + rows, "utf-8")
    build(resources, built / "cache", lexicons_only=True)
    return Pack(resources / "pack")


def test_a_trap_is_found_in_its_inflected_form(pack):
    (flag,) = check("carpetas problema nación", language="es", native="en", pack=pack).above()
    entry = flag.entry
    assert (flag.text, entry.lookalike, entry.kind) == ("carpetas", "carpet", "hard")
    assert (entry.meanings, entry.corrections) == (("folder",), ("alfombra",))
    assert entry.origin == Origin("ancestor", "lat", "carpita")


def test_anchoring_parts_words_of_one_spelling(pack):
    assert lookup("polvo", language="pt", native="es", pack=pack).neighbours[0].word == "pulpo"
    false = compare("polvo", "polvo", language="pt", native="es", pack=pack)
    true = compare("problema", "problema", language="pt", native="es", pack=pack)
    assert (false.verdict, true.verdict) == ("hard", "true")
    assert false.margin > 0.5 > true.margin


def test_romanian_reaches_french_through_other_languages(pack):
    assert lookup("covor", language="ro", native="fr", pack=pack).meanings[0] == "tapis"


def test_senses_keep_their_order_and_unknown_lemmas_inflect_by_analogy(pack):
    found = lookup("ranas", language="es", native="en", pack=pack)
    assert (found.lemma, found.meanings) == ("rana", ("frog", "toad"))


@pytest.mark.parametrize("word", ["Madrid", "etc"])
def test_names_and_abbreviations_are_no_lemmas(pack, word):
    assert lookup(word, language="es", native="en", pack=pack).lemma is None


def test_the_manifest_names_each_source_with_its_terms(pack):
    sources = json.loads((pack.files.folder / "manifest.json").read_text())["sources"]
    assert {"name": "dict-freedict-spa-eng", "version": "1.0", "licence": "Public domain"} in sources


def test_a_second_build_gives_the_same_bytes(built, tmp_path, sources, encode_by_spelling):
    build(new_resources(tmp_path / "resources"), tmp_path / "cache", sources, encode=encode_by_spelling)
    manifests = [(folder / "resources/pack/manifest.json").read_text() for folder in (built, tmp_path)]
    assert manifests[0] == manifests[1]


def test_a_build_resumes_from_its_cache(built, tmp_path, sources, capsys):
    def refuse(model, texts):
        pytest.fail("encoded again")

    build(new_resources(tmp_path), built / "cache", sources, encode=refuse)
    progress = capsys.readouterr().err
    assert "lexicons..." in progress
    assert "graph..." not in progress


def test_reviews_reject_and_add_pairs_and_can_be_switched_off(built, tmp_path):
    rows = "carpet\tcarpeta\ttrue\nstreet\tcalle\tsoft\tes\tvía [de]@ES\tlane|street\troad\tvía\n"
    pack = rebuilt_with(built, tmp_path, rows)

    def flagged(reviews):
        analysis = check("carpeta calle", language="es", native="en", reviews=reviews, pack=pack)
        return [flag.entry for flag in analysis.above()]

    assert [entry.lemma for entry in flagged(reviews=False)] == ["carpeta"]
    (entry,) = flagged(reviews=True)
    assert (entry.lemma, entry.kind, entry.shared, entry.reviewed) == ("calle", "soft", "road", True)
    assert (entry.corrections, entry.patterns, entry.regions) == (("vía",), {"vía": "vía de"}, {"vía": "ES"})
    assert not check("street", language="en", native="es", pack=pack).flags
    assert compare("street", "calle", language="en", native="es", pack=pack).verdict == "soft"
    assert compare("carpeta", "carpet", language="es", native="en", pack=pack).verdict == "true"


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("carpet\tcarpetas\ttrue", "try carpeta"),
        ("carpet\tcarpeta\tmaybe", "verdict must be"),
        ("carpet\tcarpeta\thard\tboth\talfombra\tfolder|carpet", "not hard"),
        ("carpet\tcarpeta\thard\tboth\talfombra\tfolder (office)", "bare words"),
        ("carpet/verb\tcarpeta\ttrue", "only as noun"),
        ("carpet\tcarpeta\ttrue\ncarpet\tcarpeta\tunlike", "a row already"),
    ],
)
def test_a_faulty_review_stops_the_build_and_is_named(built, tmp_path, row, fault):
    with pytest.raises(InputError, match=rf"en-es\.tsv:\d.*{fault}"):
        rebuilt_with(built, tmp_path, row + "\n")


def test_a_review_can_rest_on_an_added_lemma(tmp_path, sources, encode_by_spelling):
    resources = new_resources(tmp_path / "resources")
    (resources / "reviews" / "lemmas.tsv").write_text("language\tlemma\tpos\nes\tfroga\tnoun\n", "utf-8")
    (resources / "reviews" / "en-es.tsv").write_text(HEADER + "frog\tfroga\thard\tboth\trana\tbrickwork\n")
    build(resources, tmp_path / "cache", sources, encode=encode_by_spelling)
    (flag,) = check("frogas", language="es", native="en", pack=Pack(resources / "pack")).above()
    assert (flag.entry.lemma, flag.meanings) == ("froga", ("brickwork",))
    (resources / "reviews" / "lemmas.tsv").write_text("language\tlemma\tpos\nes\tfroga\tthing\n", "utf-8")
    with pytest.raises(InputError, match=r"lemmas\.tsv:2"):
        build(resources, tmp_path / "cache", sources, encode=encode_by_spelling)
