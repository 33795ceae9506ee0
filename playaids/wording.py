"""The sheets' prose: Markdown files, filled in by a strict and sandboxed Jinja2."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, Undefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from playaids import numerals

CAPTIONS = "captions.md"
"""The file of short texts for trackers and overlays, a Jinja2 block each."""


def constants(*modules: ModuleType) -> dict[str, SimpleNamespace]:
    """For templates: each module's upper-case names, and no others, under its own short name."""
    return {
        module.__name__.rpartition(".")[2]: SimpleNamespace(
            **{name: value for name, value in vars(module).items() if name.isupper()}
        )
        for module in modules
    }


def _as_text(value: object) -> object:
    """Whatever is put into a template, Markdown reads it as plain characters."""
    if isinstance(value, Undefined):
        return value
    return re.sub(r"[!-/:-@\[-`{-~\n]", lambda mark: f"&#{ord(mark[0])};", str(value))


class Wording:
    def __init__(
        self, folder: Path, facts: Mapping[str, object], distance: Callable[[Any], str]
    ) -> None:
        self.environment = ImmutableSandboxedEnvironment(
            loader=FileSystemLoader(folder, encoding="utf-8-sig"),
            undefined=StrictUndefined,
            finalize=_as_text,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self.environment.globals.update(facts)
        self.environment.filters.update(
            distance=distance,
            numeral=numerals.numeral,
            signed=numerals.signed,
            at_most=numerals.at_most,
            percent=numerals.percent,
            listed=numerals.listed,
        )

    def names(self, folder: str) -> list[str]:
        """The files of a folder, in order."""
        return self.environment.list_templates(
            filter_func=lambda name: name.startswith(f"{folder}/") and name.endswith(".md")
        )

    def markdown(self, name: str, values: Mapping[str, object]) -> str:
        return self.environment.get_template(name).render(values)

    def caption(self, name: str, values: Mapping[str, object]) -> str:
        template = self.environment.get_template(CAPTIONS)
        return "".join(template.blocks[name](template.new_context(dict(values)))).strip()
