"""Hole cards, boards and whole hands, checked against a game."""

from fasteval._input.cards import Cards, card_text, join_cards, read_cards
from fasteval._input.games import GAMES, Game
from fasteval._input.messages import quote
from fasteval.errors import CardError


def check_deck(game: Game, ids: bytes, *, jokers: bool = False) -> None:
    """Refuse cards that the game's deck lacks. With `jokers`, those pass where they can be scored."""
    if not ids:
        return
    if min(ids) < game.lowest_card:
        raise CardError(f"{card_text([min(ids)])} is not in the {game.name} deck, which runs from six to ace")
    if max(ids) > 51 and not (game.deals_jokers or (jokers and game.scores_jokers)):
        raise CardError(
            f"{card_text([max(ids)])} is a joker; jokers count only when scoring hold'em hands, "
            "and in the game holdem-jokers"
        )


def check_hole(game: Game, count: int, shown: str, *, quoted: bool = True) -> None:
    if count == game.hole_cards:
        return
    noun = "hole cards" if game.board_cards else "cards"
    message = (
        f"{game.name} takes {game.hole_cards} {noun}, but {quote(shown) if quoted else shown} has {count}"
    )
    likely = [other for other in GAMES.values() if other.hole_cards == count and not other.low]
    if count < game.hole_cards and not game.board_cards:  # a card is missing
        likely = []
    likely.sort(key=lambda other: other.split != game.split)
    by_board = {bool(other.board_cards): other.name for other in reversed(likely)}
    names = " or ".join(by_board[has_board] for has_board in (True, False) if has_board in by_board)
    raise CardError(f"{message}; is the game {names}?" if names else message)


def check_held(game: Game, count: int, shown: str) -> None:
    """A player in a spot. Where there is no board, the cards held so far may be fewer than a hand."""
    if not game.board_cards and not count:
        raise CardError(f"a player in {game.name} is the cards held so far; for none, write random")
    if game.board_cards or count > game.hole_cards:
        check_hole(game, count, shown)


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
    check_held(game, len(ids) + text.count("??"), text)
    return ids


def read_board(cards: Cards, least: int = 0, most: int = 5) -> bytes:
    ids = read_cards(cards)
    if not least <= len(ids) <= most:
        wanted = f"{least} to {most}" if least < most else str(most)
        raise CardError(f"the board must have {wanted} cards, but {quote(card_text(ids))} has {len(ids)}")
    return ids


def check_no_board(game: Game, board: bytes) -> None:
    if board and not game.board_cards:
        raise CardError(f"{game.name} has no board, so it cannot take {quote(card_text(board))} as one")


def read_hand(game: Game, cards: Cards, board: Cards | None) -> bytes:
    """A hand that the game can score; hole cards come first."""
    if board is not None and game.board_cards:
        ids = join_cards(read_hole(game, cards), read_board(board, least=3))
    elif game.hole_matters:
        raise CardError(
            f"in {game.name} exactly two hole cards play, so give the hole cards and the board apart"
        )
    else:
        check_no_board(game, b"" if board is None else read_cards(board))
        ids = read_cards(cards)
        if len(game.scored_sizes) == 1:
            check_hole(game, len(ids), card_text(ids))
        elif len(ids) not in game.scored_sizes:
            raise CardError(f"a hand has 5, 6 or 7 cards, not {len(ids)}")
    check_deck(game, ids, jokers=True)
    return ids
