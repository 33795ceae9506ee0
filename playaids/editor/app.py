"""Defines the routes of the editor for one file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Flask, Response, request
from pydantic import BaseModel

from playaids.editor.bench import Bench, View
from playaids.editor.document import Document, Edit
from playaids.editor.downloads import download_routes
from playaids.editor.form import games_for
from playaids.editor.form_edits import edited
from playaids.editor.form_words import without_flags
from playaids.editor.guard import guarded_app
from playaids.editor.layouts import layout_routes
from playaids.editor.other_game import misfits, read_again
from playaids.editor.pictures import picture_routes
from playaids.editor.preview import of_no_field, preview
from playaids.editor.shown import reading, warning_of
from playaids.editor.store import Store
from playaids.errors import BuildError, OptionError, our_failure
from playaids.file_states import State, states
from playaids.loading import files_named
from playaids.reading.files import has_sheet_suffix
from playaids.reading.problems import FleetError


class Change(BaseModel):
    text: str
    edits: list[Edit] = []
    view: View = View()
    follow: int | None = None
    """The preview turns to the page of the ship with this index."""
    follow_piece: tuple[str, int] | None = None
    """The preview turns to this own piece, which is given by its list and its index."""
    last_good: str | None = None
    """The preview shows this earlier text while `text` has errors."""
    schema_id: str | None = None
    """The page already has the schema with this id, so it is not sent again."""


class Save(BaseModel):
    text: str
    version: str | None
    overwrite: bool = False


def create_app(store: Store, token: str) -> Flask:
    """Makes the editor of one file. All its routes are under `/<token>/`."""
    app = guarded_app(token)
    home, file = f"/{token}/", store.path
    bench = Bench(file)
    app.register_blueprint(download_routes(bench), url_prefix=home)
    app.register_blueprint(picture_routes(file), url_prefix=home)
    app.register_blueprint(layout_routes(bench), url_prefix=home)

    @app.get(home)
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get(f"{home}file")
    def open_file() -> dict[str, Any]:
        text, version = store.read()
        return {
            "name": file.name,
            "path": str(file.resolve()),
            "text": text,
            "version": version,
            "warnings": [warning_of(each) for each in store.warnings],
        }

    @app.get(f"{home}games")
    def games() -> dict[str, str]:
        """This imports every game, so the page asks for it last."""
        return games_for(file.parent)

    @app.get(f"{home}version")
    def version() -> dict[str, Any]:
        return {"version": store.version(), "stamp": _stamp(states(bench.watched))}

    @app.post(f"{home}change")
    def change() -> dict[str, Any]:
        return _changed(Change.model_validate(request.json), store, bench)

    @app.post(f"{home}save")
    def save() -> dict[str, Any]:
        asked = Save.model_validate(request.json)
        version = store.save(asked.text, asked.version, asked.overwrite)
        return {"version": version, "copy": store.last_copy and store.last_copy.name}

    @app.errorhandler(OSError)
    def explain(error: OSError) -> tuple[dict[str, Any], int]:
        return {"error": f"Cannot use {file.name}: {error.strerror}."}, 500

    return app


def _edited(text: str, edit: Edit, store: Store) -> tuple[str, dict[str, Any]]:
    """Returns the new text, and what the page must be told about a change of game."""
    document = Document(text, store.path.parent)
    news: dict[str, Any] = {}
    if edit.op == "game" and store.imported and has_sheet_suffix(store.imported):
        with suppress(FleetError):  # it cannot be read for that game, so the text stays
            document, news["warnings"] = read_again(document, store.imported, edit.value)
    document = edited(document, edit)
    if edit.op == "game" and document.fits_the_form:
        news["misfits"] = list(misfits(document).values())
    return document.text, news


def _changed(asked: Change, store: Store, bench: Bench) -> dict[str, Any]:
    text, file = asked.text, store.path
    news: dict[str, Any] = {}
    for edit in asked.edits:
        text, news = _edited(text, edit, store)
    shown, project = reading(text, bench)
    if not (project or bench.watched):
        bench.watch({file, *files_named(file)})
    bench.watch(Path(each["file"]) for each in shown["problems"] if "file" in each)
    if shown.get("schema", {}).get("$id") == asked.schema_id:
        shown.pop("schema", None)
    shown["is_good"] = project is not None
    values = shown.get("values", {})
    ships = values.get("ships") or []
    followed = next((ship for index, ship in enumerate(ships) if index == asked.follow), None)
    try:
        if project is None and asked.last_good:
            project = bench.load(asked.last_good)[0]
        if project:
            good = text if shown["is_good"] else ""
            name = followed.get("name") if isinstance(followed, dict) else None
            shown["preview"] = preview(bench, project, asked.view, name, asked.follow_piece, good)
            warnings = shown["preview"].pop("warnings")
            shown["problems"] += [{**each, "is_of_page": True} for each in warnings]
    except Exception as error:  # the change is kept, and another aid can still be chosen
        if isinstance(error, FleetError | BuildError | OptionError):
            code, message = "page-failed", without_flags(str(error))
        else:
            code, message = "our-failure", f"{our_failure(error)}. Please report it."
        shown["problems"].append(of_no_field(code, message, severity="error"))
        if project:
            aids = project.file_names
            shown["preview"] = {"aids": aids, "aid": asked.view.aid, "page": 0, "has_failed": True}
    return {**shown, **news, "stamp": _stamp(bench.watched)}


def _stamp(files: dict[Path, State]) -> str:
    """The page asks again when this is no longer what it was last told."""
    return str(hash(frozenset(files.items())))
