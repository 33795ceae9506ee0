"""A page to SVG, at its real size.

Not every viewer honours an embedded font, so text is drawn as reused glyph outlines, with its
words in `aria-label`, unless it is to be edited.
"""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from io import StringIO
from typing import Any

import svgwrite

from playaids.drawing.page import Page
from playaids.drawing.shapes import Drawing, Group, Matrix, Outline, Path, Picture, Text
from playaids.units import MM
from playaids.writers.glyphs import EM, css_font, glyph_offsets, glyph_path
from playaids.writers.numbers import number


def write_svg(page: Page, title: str, editable_text: bool = False) -> bytes:
    document = _document(page.width, page.height, MM, title)
    document.add(document.rect(size=("100%", "100%"), fill="#ffffff"))
    _Painter(document, editable_text).paint(page.drawing, document)
    return _bytes(document)


def write_layers(
    layers: Mapping[str, Sequence[Path]], width: float, height: float, title: str
) -> bytes:
    """Paths in millimetres, in named groups, and nothing else."""
    document = _document(width, height, 1, title)
    for name, paths in layers.items():
        document.add(_Painter(document, False).paint(tuple(paths), document.g(id=name)))
    return _bytes(document)


def _document(width: float, height: float, units_a_mm: float, title: str) -> Any:
    document = svgwrite.Drawing(
        size=(f"{number(width / units_a_mm)}mm", f"{number(height / units_a_mm)}mm"),
        viewBox=f"0 0 {number(width)} {number(height)}",
        stroke_linejoin="round",
        debug=False,
    )
    document.set_desc(title=title)
    return document


def _bytes(document: Any) -> bytes:
    file = StringIO()
    document.write(file)
    return file.getvalue().encode()


def path_data(outline: Outline) -> str:
    return "".join(command + " ".join(map(number, numbers)) for command, numbers in outline)


def _transform(matrix: Matrix) -> str:
    place = f"{number(matrix.x)} {number(matrix.y)}"
    if matrix[:4] == (1, 0, 0, 1):
        return f"translate({place})"
    return f"matrix({' '.join(number(value, 6) for value in matrix[:4])} {place})"


class _Painter:
    def __init__(self, document: Any, editable_text: bool) -> None:
        self.document = document
        self.editable_text = editable_text
        self.ids: dict[object, str] = {}

    def paint(self, drawing: Drawing, parent: Any) -> Any:
        for shape in drawing:
            if isinstance(shape, Text):
                parent.add(self.editable(shape) if self.editable_text else self.text(shape))
            elif isinstance(shape, Group):
                parent.add(self.group(shape))
            elif isinstance(shape, Path):
                parent.add(self.path(shape))
            else:
                parent.add(self.picture(shape))
        return parent

    def define(self, key: object, element: Any) -> None:
        element["id"] = self.ids[key] = f"d{len(self.ids)}"
        self.document.defs.add(element)

    def group(self, group: Group) -> Any:
        transform = _transform(group.matrix)
        if self.editable_text or not group.repeated:
            return self.paint(group.shapes, self.document.g(transform=transform))
        if group.shapes not in self.ids:
            self.define(group.shapes, self.paint(group.shapes, self.document.g()))
        return self.document.use(f"#{self.ids[group.shapes]}", transform=transform)

    def path(self, path: Path) -> Any:
        element = self.document.path(path_data(path.outline), fill=path.fill or "none")
        if path.stroke:
            element.update({"stroke": path.stroke, "stroke-width": number(path.weight)})
            if path.dash:
                element["stroke-dasharray"] = " ".join(map(number, path.dash))
            if path.round_ends:
                element["stroke-linecap"] = "round"
        return element

    def text(self, text: Text) -> Any:
        transform = _transform(Matrix.of(text.x, text.y, scale=text.size / EM))
        line = self.document.g(fill=text.colour, transform=transform, aria_label=text.text)
        for character, x in glyph_offsets(text):
            if data := glyph_path(text.font, character):
                key = text.font, character
                if key not in self.ids:
                    self.define(key, self.document.path(data))
                line.add(self.document.use(f"#{self.ids[key]}", x=number(x, 1)))
        return line

    def editable(self, text: Text) -> Any:
        element = self.document.text(text.text, (number(text.x), number(text.y)), fill=text.colour)
        element.update(css_font(text.font))
        element.update({"font-size": number(text.size), "xml:space": "preserve"})
        element["style"] = "font-kerning:none;font-variant-ligatures:none"
        if text.tracking:
            element["letter-spacing"] = number(text.tracking)
        return element

    def picture(self, picture: Picture) -> Any:
        kind = "png" if picture.data.startswith(b"\x89PNG") else "jpeg"
        return self.document.image(
            f"data:image/{kind};base64,{b64encode(picture.data).decode()}",
            size=(number(picture.width), number(picture.height)),
            preserveAspectRatio="none",
        )
