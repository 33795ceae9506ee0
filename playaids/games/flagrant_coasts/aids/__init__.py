"""The aids of Flagrant Coasts, a file each, and the parts that they share."""
