from tests.cards import referee

FACES = {"ace": "A", "king": "K", "queen": "Q", "jack": "J"}


def in_order(element, selector=".card"):
    words = (card["aria-label"].split() for card in element.select(selector))
    return [FACES.get(rank, rank) + suit[0].upper() for rank, _of, suit, *_remark in words]


def test_every_pictured_trick_goes_by_the_rule_book(phone):
    figures = [f for f in phone.get("/rules").soup.select("figure") if f.select(".best")]
    rules = [{}] * 6 + [{"must_beat": True}, {"trumping": "always"}]
    for figure, own in zip(figures, rules, strict=True):
        trick, *hands = (in_order(cards) for cards in figure.select(".cards"))
        assert in_order(figure, ".best") == [trick[referee.winner(trick)]]
        for hand in hands:
            assert in_order(figure, ".legal") == referee.legal(hand, trick, own)


def test_its_scores_and_payments_are_the_worked_examples(phone):
    page = phone.get("/rules")
    assert page.all("table b") == ["4.0", "4.2", "−4.0"]
    for words in ("Asha wins with 13.2.", "Chandra pays 30", "get 17 cards each, and five get 10"):
        assert words in page.text
    assert page.press("Load the worked example").totals == ["13.2", "8.2", "1.7", "8.0"]
