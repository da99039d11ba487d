"""`fasteval eval`, `winner` and `deal`."""

import random

import pytest

from fasteval import format_cards, naive, settle
from tests.cli.running import answer, output, refusal, rows


def test_the_fields_of_a_hand():
    assert answer("eval Ah Kh Qh 10♥ SJ") == {
        "game": "holdem",
        "board": "",
        "hand": "Ah Kh Qh Th SJ",
        "score": 1,
        "category": "royal_flush",
        "description": "Royal flush",
        "cards": "Ah Kh Qh Jh Th",
        "jokers": {"SJ": "Jh"},
        "low": None,
    }


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("Kc 9d Ks 9h 2c 7d As", "Hand Two pair, kings and nines"),
        ("Kc 9d Ks 9h 2c 7d As", "Plays Kc Ks 9d 9h As"),
        ("AhKh -b 9h5h2c2dBJ", "Jokers BJ became Qh"),
        ("Ah6c7d8s9h --game shortdeck", "Hand Straight, nine high"),
        ("AhKcKdQs -b 2h5h8h9h --game omaha", "Hand Pair, kings"),
        ("As2d3hKc -b 2s4d8cQh7s --game omaha-hilo", "Low 7s 4d 3h 2s As"),
        ("As2d3hKc -b 9s4d8cQhTs --game omaha-hilo", "Low none"),
    ],
)
def test_eval(words, line):
    assert line in rows(f"eval {words}")


@pytest.mark.parametrize(
    ("words", "winners", "decided"),
    [
        ("AcQh AhKd 5c6c -b As9d7c4h2s", [1], ("kicker", "Kd", "Qh")),
        ("QcQh KhKd -b As9d7c4h2s", [1], ("rank", "Kh", "Qc")),
        ("Ah9h Ad7d -b As9d7c4h2s", [0], ("rank", "9h", "7d")),
        ("Kh3h QhJh -b Ah9h7h4c2s", [0], ("rank", "Kh", "Qh")),
        ("Ac2d3h4s5c 2c3d4h5s6c", [1], ("rank", "6c", "5c")),
        ("2d3d4d5d7d KsKhKc9c9s", [1], ("category", "Ks", "7d")),
        ("6d7d8d9dJd KsKhKc9c9s --game shortdeck", [0], ("category", "Jd", "Ks")),
        ("AhKd Qd4c AcKh -b 2c7d9hJs3s", [0, 2], ("rank", "Ah", "Qd")),
        ("AhKd AcKh -b 2c7d9hJs3s", [0, 1], None),
    ],
)
def test_the_winners_and_the_card_that_decides(words, winners, decided):
    found = answer(f"winner {words}")
    assert list(found) == ["game", "board", "players", "winners", "low_winners", "decided"]
    assert (found["winners"], found["low_winners"]) == (winners, None)
    assert found["decided"] == (decided and dict(zip(["by", "card", "over"], decided, strict=True)))


def test_the_verdict_in_words():
    assert rows("winner AhKd AcQh -b As9d7c4h2s")[-2:] == [
        "Ah Kd wins the pot.",
        "The kicker decides: Kd beats Qh.",
    ]
    assert rows("winner AhKd AcKh -b 2c7d9hJs3s")[-1] == "Ah Kd and Ac Kh split the pot."
    assert rows("winner AsAh2s3h KdKcQdJc -b 4s5d8sKh9c --game omaha-hilo")[-3:] == [
        "Kd Kc Qd Jc wins the high.",
        "The category decides: three of a kind (Kd) beats pair (As).",
        "As Ah 2s 3h wins the low.",
    ]
    assert rows("winner AsAh2s3h KdKcQdJc -b 4s5dTsKh9c --game omaha-hilo")[-1] == "There is no low."


@pytest.mark.parametrize(("game", "size"), [("omaha-hilo", 4), ("omaha5-hilo", 5)])
def test_split_pots_go_where_settle_pays_them(game, size):
    shuffler = random.Random(size)
    for _ in range(60):
        deck = shuffler.sample(range(52), 52)
        board, hands = deck[-5:], [deck[seat * size :][:size] for seat in range(3)]
        found = answer(f"winner --game {game} -b", format_cards(board), *map(format_cards, hands))
        halves = found["winners"], found["low_winners"] or found["winners"]
        paid = [sum(18 // len(half) for half in halves if seat in half) for seat in range(3)]
        assert paid == settle([12] * 3, hands, board, game=game)


@pytest.mark.parametrize("players", [2, 3, 10])
def test_a_deal_is_one_deck_played_to_the_river(players):
    found = answer(f"deal --players {players} --seed {players}")
    assert list(found) == ["seed", "players", "streets", "winners"]
    streets, holes = found["streets"], [player["hand"] for player in found["players"]]
    board = streets[3]["board"]
    assert [list(street) for street in streets] == [["street", "board", "equity"]] * 4
    assert [street["board"] for street in streets] == ["", board[:8], board[:11], board]
    seen = " ".join([board[:11], *holes]).split()
    rivers = {rank + suit for rank in "23456789TJQKA" for suit in "cdhs"} - set(seen)
    assert len(rivers) == 48 - 2 * players

    def shares(river):
        ranks = [naive.evaluate(f"{hole} {board[:11]} {river}") for hole in holes]
        return [(rank == max(ranks)) / ranks.count(max(ranks)) for rank in ranks]

    assert found["winners"] == [seat for seat, share in enumerate(shares(board[12:])) if share]
    by_seat = zip(*map(shares, rivers), strict=True)
    assert streets[2]["equity"] == pytest.approx([sum(own) / len(rivers) for own in by_seat])


def test_a_deal_says_how_to_repeat_it():
    first = output("deal --players 10")
    assert output("deal" + first.split("To repeat this deal:")[1]) == first != output("deal --players 10")
    assert max(map(len, first.splitlines())) <= 80


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("eval AhKhQh", "not 3"),
        ("eval AhKh", "-b"),
        ("eval AhKhQhJhXx", "Xx"),
        ("eval AhKhQhJh --game omaha", "-b"),
        ("eval AhKhQhJh -b 2c3c4c", "omaha"),
        ("winner AhKd AhQd -b 2c3c4c", "hand 2: Ah is given twice"),
        ("winner AhKd AcQd -b 2c3c", "3 to 5"),
        ("deal --players 11", "not 11"),
        ("deal --seed -1", "-1"),
    ],
)
def test_refusals_name_their_cause(words, cause):
    assert cause in refusal(words)
