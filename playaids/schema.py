"""A game's fleet file as JSON Schema, generated from its definitions."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from playaids.drawing.emblems import EMBLEMS
from playaids.games.game import AnyGame
from playaids.options import Options


class _Generator(GenerateJsonSchema):
    """Leaves out what would mislead a player: nulls, class names, and defaults as we hold them."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        default = schema.get("default")
        inner = self.generate_inner(schema["schema"])
        return {**inner, "default": default} if isinstance(default, int | str) else inner

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        """A list's one item may stand alone."""
        items = self.generate_inner(schema["items_schema"][0])
        return {"x-field": "list", "if": {"type": "array"}, "items": items, "else": items}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def fleet_schema(game: AnyGame) -> dict[str, Any]:
    """`$defs` has `fleet`, for a fleet's own keys, and `ship`."""
    models = game.fleet_definition, game.ship_definition, Options
    references, top = models_json_schema(
        [(model, "validation") for model in models], schema_generator=_Generator
    )
    definitions = top["$defs"]
    fleet, ship, options = (
        definitions.pop(references[model, "validation"]["$ref"].rpartition("/")[2])
        for model in models
    )
    for definition in (fleet, ship, options, *definitions.values()):
        definition.pop("title")
        definition.pop("description", None)
    keys = fleet["properties"]
    keys["game"] |= {"const": game.name}
    keys["emblem"] |= {"examples": list(EMBLEMS)}
    keys["print"] |= {"$ref": "#/$defs/print"}
    keys["ships"] |= {"x-field": "list", "type": "array", "items": {"$ref": "#/$defs/ship"}}
    alone = {**ship, "properties": {**keys, **ship["properties"]}}
    ship["properties"]["game"] = keys["game"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A playaids fleet for {game.title}",
        "if": {"type": "array"},
        "then": keys["ships"],
        "else": {"if": {"required": ["name"]}, "then": alone, "else": {"$ref": "#/$defs/fleet"}},
        "$defs": {"fleet": fleet, "ship": ship, "print": options, **definitions},
    }
