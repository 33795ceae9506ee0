"""What is printed, as plain values: paths, text and pictures, with fonts, colours and icons.

Coordinates are points from the top left corner, with y running down. Angles are degrees,
clockwise from the x axis. Nothing here knows of a game or a file format.
"""
