"""Blocks that measure themselves: given a width, each says how tall it is and what to draw.

A block lays itself out as slices, which are strips that cannot be broken. `flow` deals slices
into cards, columns or sheets, so whatever does not fit continues, and nothing is clipped.
"""
