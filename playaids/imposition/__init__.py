"""Pieces in, pages out: packing, folding, splitting, cut marks and the footer.

A piece is never scaled. Nothing here knows of a game or a file format.
"""
