"""The reference, and the credit that every aid carries."""

import pytest
from readback import page_texts, text_of


def test_the_reference(sample):
    reference = text_of(sample("salt-ravens", "reference"))
    for expected in ("Best rolls 12 12 13 14", "Best rolls 12 13 14 15", "Large 3″ 4″ 5″"):
        assert expected in reference


@pytest.mark.parametrize("aid", ["trackers", "cards", "counters", "overlays", "reference"])
def test_every_page_credits_the_author(sample, aid):
    pages = page_texts(sample("salt-ravens", aid))
    assert all("© 2021 Michael T. Lombardi, MIT licence" in page for page in pages)
