"""The wording of the sheets: a folder a game, of Markdown with Jinja2."""
