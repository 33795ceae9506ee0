"""Turns a spreadsheet's cell into a value for formulas."""

from typing import Any

from playaids.reading.faults import Invalid
from playaids.reading.nodes import Node
from playaids.reading.problems import error_at
from playaids.reading.spreadsheet.cells import shown_unit
from playaids.reading.spreadsheet.grids import Shown
from playaids.reading.spreadsheet.tables import Cell
from playaids.reading.typed_values import Answer, Number, Whole, typed_number
from playaids.reading.values import read_text, without_breaks
from playaids.wording.values import ANSWERS, marked

_LONGEST = 10_000


def value_of(cell: Cell, unit: str = "") -> Any:
    """It prints as the cell shows it. A number counts as the whole of the number in the cell.

    `unit` is the one that its heading gives.
    """
    if cell.value == "":
        return ""
    try:
        text, markdown = read_text(cell.live_text, _LONGEST), read_text(cell.markdown, 2 * _LONGEST)
    except Invalid as fault:
        message = f"this cell {fault.message}"
        raise error_at(cell.place, message, fault.hint, code=fault.code) from None
    text = without_breaks(text)
    value: Any
    if text.lower() in ANSWERS:
        value = Answer(ANSWERS[text.lower()])
    elif text and (number := _number(cell, text)) is not None:
        value = Whole(number) if number == int(number) else Number(number)
        value._unit = (isinstance(cell.value, Shown) and shown_unit(text)) or unit
    else:
        node = Node(text, cell.place, picture=cell.picture)
        return marked(text or ("picture" if node.picture else ""), markdown, node)
    if markdown != text:
        value._markdown = markdown
    return value.spelt(text)


def _number(cell: Cell, text: str) -> Any:
    if len(text) > 40 or not any(map(str.isnumeric, text)):
        return None
    is_stored = isinstance(cell.value, Shown | float) and cell.number is not None
    return cell.number if is_stored else typed_number(text)
