"""Describing hands, ranges and showdowns as players do. The commands draw what these work out."""
