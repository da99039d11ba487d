"""A Texas Hold'em table in objects: `cards`, `roles`, `game` and `helpers`."""

from fasteval.holdem import cards, game, helpers, roles

__all__ = ["cards", "game", "helpers", "roles"]
