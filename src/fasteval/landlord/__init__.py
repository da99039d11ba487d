"""Landlord (Dou Dizhu): the rules, a game to step through, and a bot. None of it does any I/O.

Cards are text in `3456789TJQKA2BR`, in any order. `fasteval landlord` serves the game to browsers.
"""

from fasteval.landlord._bot import bot_move
from fasteval.landlord._game import Game
from fasteval.landlord._legal import legal_plays
from fasteval.landlord._plays import Kind, MoveError, Play, beats, classify
from fasteval.landlord._view import Phase, View

__all__ = [
    "Game",
    "Kind",
    "MoveError",
    "Phase",
    "Play",
    "View",
    "beats",
    "bot_move",
    "classify",
    "legal_plays",
]
