"""Tables in the terminal."""

from collections.abc import Iterable, Sequence


def print_table(title: str, head: Iterable[str], rows: Iterable[Sequence[str]]) -> None:
    """Names go in as `Text`, so that rich never reads one as markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    columns = (Column(Text(name), overflow="fold") for name in head)
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*map(Text, row))
    console = Console()
    if not console.is_terminal:
        console.width = 240
    console.print(Text(title, "bold"), table)
