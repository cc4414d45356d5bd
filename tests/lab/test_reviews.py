"""The committed reviews are valid, and the committed pack was built from them."""

from itertools import combinations, permutations

import pytest

from ffapp.core import LANGUAGES, bundled_pack
from ffapp.core.resources import resources_folder
from ffapp.core.reviews import review_header
from ffapp.lab.reviews import faults, read_reviews, review_path
from ffapp.lab.worklist import coverage

FOLDER = resources_folder() / "reviews"


@pytest.mark.parametrize(("first", "second"), list(combinations(LANGUAGES, 2)))
def test_every_row_is_valid(first, second):
    header = review_path(FOLDER, first, second).read_text("utf-8").split("\n")[0]
    assert header.split("\t") == review_header(first, second)
    assert list(faults(FOLDER, bundled_pack(), first, second)) == []


@pytest.mark.parametrize(("language", "native"), list(permutations(LANGUAGES, 2)))
def test_the_pack_has_the_reviews_and_they_cover_the_commonest_flags(language, native):
    lexicon = bundled_pack().lexicon(language, native)
    for review in read_reviews(FOLDER, language, native):
        found = [entry for entry in lexicon.entries(review.word) if entry.lookalike == review.lookalike]
        assert [entry.reviewed for entry in found] == [True] * (review.verdict != "unlike"), review
    assert coverage(bundled_pack(), language, native) >= 0.8
