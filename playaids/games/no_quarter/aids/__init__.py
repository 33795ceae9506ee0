"""A fleet in, pieces out: a file an aid, with the larger parts of an aid in files of their own."""
