"""Our weapon cards by WeasyPrint, from a Jinja2 template."""

import json
import sys
from pathlib import Path

from jinja2 import Template
from weasyprint import HTML

figures = Path(sys.argv[1])
template = Template(Path(__file__).with_name("cards.html").read_text("utf-8"), autoescape=True)
html = template.render(cards=json.loads(figures.read_bytes()))
HTML(string=html, base_url=str(figures)).write_pdf("cards.pdf")
