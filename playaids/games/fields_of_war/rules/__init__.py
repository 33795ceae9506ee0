"""The rules as pure functions. The source has no pages, so each cites its heading."""
