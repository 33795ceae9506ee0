"""The printed aids, a file each, and the parts that they share."""
