import pytest
from readback import squeezed
from soundness import AWKWARD_NAMES, texts

from playaids.drawing.theme import Theme
from playaids.layout.prose import topic
from playaids.layout.stacks import Column
from playaids.reading.problems import FleetError
from playaids.wording import Wording


@pytest.fixture
def render(tmp_path):
    def render(source, **values):
        (tmp_path / "topic.md").write_text(source)
        return Wording(tmp_path / "none", {}, str, users=tmp_path).markdown("topic.md", values)

    return render


@pytest.mark.parametrize("name", [*AWKWARD_NAMES, "1. one\n\n# two"])
def test_a_value_is_never_read_as_markup(render, name):
    markdown = render("# {{ name }}\n\n{{ name }}\n\n| a |\n|---|\n| {{ name }} |", name=name)
    parsed = topic("topic", markdown, {})
    laid = Column(parsed.blocks(Theme("#000000"), 8)).whole(300)
    assert parsed.title == name
    assert squeezed("".join(s.text for s, _, _ in texts(laid.shapes))) == squeezed(f"{name}a{name}")


def test_templates_are_strict_and_sandboxed(render):
    with pytest.raises(FleetError, match="undefined"):
        render("{{ nothing }}")
    with pytest.raises(FleetError, match="unsafe"):
        render("{{ name.__class__ }}", name="x")
