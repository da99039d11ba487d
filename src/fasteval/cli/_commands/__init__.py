"""A module for each command, which reads its arguments, and what several of them share."""
