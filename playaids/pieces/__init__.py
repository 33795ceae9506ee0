"""The forms that every game fills: blocks in, pieces of a true size out.

A piece is anything printed: a card, a counter, a ruler, a wedge, a disc or a sheet.
"""
