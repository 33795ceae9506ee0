"""Pages in, the bytes of a file out. Writers know shapes, and nothing of games or layout."""
