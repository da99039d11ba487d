"""Hole cards, boards and whole hands, checked against a game."""

from fasteval._input.cards import Cards, card_text, join_cards, read_cards
from fasteval._input.games import GAMES, Game
from fasteval._input.messages import quote
from fasteval.errors import CardError


def check_deck(game: Game, ids: bytes, *, jokers: bool = False) -> None:
    """Refuse cards that the game's deck lacks. Jokers pass only if both caller and game allow them."""
    if not ids:
        return
    if min(ids) < game.lowest_card:
        raise CardError(f"{card_text([min(ids)])} is not in the {game.name} deck, which runs from six to ace")
    if max(ids) > 51 and not (jokers and game.jokers):
        raise CardError(f"{card_text([max(ids)])} is a joker; jokers count only when scoring hold'em hands")


def check_hole(game: Game, count: int, shown: str, *, quoted: bool = True) -> None:
    if count == game.hole_cards:
        return
    message = (
        f"{game.name} takes {game.hole_cards} hole cards, but {quote(shown) if quoted else shown} has {count}"
    )
    fitting = sorted(
        (g for g in GAMES.values() if g.hole_cards == count), key=lambda g: g.split != game.split
    )
    raise CardError(f"{message}; is the game {fitting[0].name}?" if fitting else message)


def read_hole(game: Game, cards: Cards) -> bytes:
    ids = read_cards(cards)
    if len(ids) != game.hole_cards:
        check_hole(game, len(ids), card_text(ids))
    return ids


def read_partly_known(game: Game, text: str) -> bytes:
    """The known cards of a hand that has ?? for each of the others."""
    rest = text.replace("??", " ")
    if "?" in rest:
        raise CardError(f"{quote(text)} has a lone ?; write ?? for each unknown card")
    ids = read_cards(rest)
    check_hole(game, len(ids) + text.count("??"), text)
    return ids


def read_board(cards: Cards, least: int = 0, most: int = 5) -> bytes:
    ids = read_cards(cards)
    if not least <= len(ids) <= most:
        wanted = f"{least} to {most}" if least < most else str(most)
        raise CardError(f"the board must have {wanted} cards, but {quote(card_text(ids))} has {len(ids)}")
    return ids


def read_hand(game: Game, cards: Cards, board: Cards | None) -> bytes:
    """A hand that the game can score; hole cards come first."""
    if board is not None:
        ids = join_cards(read_hole(game, cards), read_board(board, least=3))
    elif game.hole_matters:
        raise CardError(
            f"in {game.name} exactly two hole cards play, so give the hole cards and the board apart"
        )
    else:
        ids = read_cards(cards)
        if not 5 <= len(ids) <= 7:
            raise CardError(f"a hand has 5, 6 or 7 cards, not {len(ids)}")
    check_deck(game, ids, jokers=True)
    return ids
