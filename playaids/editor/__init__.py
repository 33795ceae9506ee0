"""A fleet file edited by form in the browser, with its printed pages beside it.

The page holds the YAML text, and sends it with each change; the server keeps nothing but the
file. `splicing` makes the change, and `preview` reads the result as `build` would.
"""
