"""A file in; checked values out, or problems that name their place and offer a hint.

A source is first read into `Node`s, which keep every value as it was typed. `validate` then
fits a node to a `Definition`. Nothing here knows of any game.
"""
