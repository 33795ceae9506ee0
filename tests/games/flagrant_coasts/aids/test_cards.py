"""The cards, read back."""

from readback import card_of


def test_the_cards(sample):
    cards = sample("salt-ravens", "cards")
    assert "3Loose" in card_of(cards, "Catapult")
    assert "Rolls6dice,or3ifBloodied" in card_of(cards, "Small Marines")
