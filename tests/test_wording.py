import sys
from fractions import Fraction

import pytest
from PIL import Image
from readback import squeezed
from small_fonts import small_font
from soundness import AWKWARD_NAMES, texts

from playaids.drawing.family import users_fonts
from playaids.drawing.theme import Theme
from playaids.games.game import own_templates
from playaids.layout.prose import topic
from playaids.layout.stacks import Column
from playaids.reading.problems import FleetError
from playaids.wording import Folder, Wording, template_files, users_folder


def folder_at(root):
    return Folder(root, template_files(root))


@pytest.fixture
def render(tmp_path):
    def render(source, **values):
        (tmp_path / "topic.md").write_text(source, "utf-8")
        return Wording(tmp_path / "none", {}, str, folder_at(tmp_path)).markdown("topic.md", values)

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


def doubled(start, step, end="{{ n.x }}"):
    loop = f"{{% for _ in range(90) %}}{{% set n.x = {step} %}}{{% endfor %}}"
    return f"{{% set n = namespace(x={start}) %}}{loop}{end}"


LOOPS = "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"
LONG = "{% set s = 'a' * 40000 %}"


@pytest.mark.parametrize(
    "source",
    [
        LOOPS,
        "{% set r = range(9999) %}{% for a in r %}{% for b in r if 0 %}{% endfor %}{% endfor %}",
        "{% for a in range(10 ** 9) %}{% endfor %}",
        "{{ 9 ** (9 ** 9) }}",
        "{% autoescape 9 ** (9 ** 9) %}{% endautoescape %}",
        "{{ 'ab' * 900000000 }}",
        "{{ 900000000 * [1] }}",
        doubled("'a'", "n.x ~ n.x"),
        doubled("[1]", "n.x + n.x"),
        doubled("3", "n.x * n.x"),
        doubled("1", "[n.x, n.x]"),
        doubled("1", "dict(a=n.x, b=n.x)", "{{ n.x == n.x }}"),
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{% macro m(n) %}{% if n %}{{ m(n-1) }}{{ m(n-1) }}{% endif %}{% endmacro %}{{ m(50) }}",
        "{% macro m(n) %}{{ m(n-1, varargs, varargs) if n else varargs }}{% endmacro %}{{ m(50) }}",
        "{% include 'topic.md' %}",
        "{% extends 'topic.md' %}",
        "{% for a in [1] recursive %}{{ loop([1, 2]) }}{% endfor %}",
        "{{ '%900000000d' % 1 }}",
        "{{ '%*d' % (900000000, 1) }}",
        "{{ '%((a))900000000d' % {'(a)': 1} }}",
        "{{ '%.900000000f' | format(1) }}",
        "{{ '%900000000d' is odd }}",
        "{{ '{:900000000}'.format(1) }}",
        "{{ '{:{}}'.format(1, '900000000') }}",
        "{{ 'a'.ljust(900000000) }}",
        "{{ 'a'['zfill'](900000000) }}",
        "{{ (1).to_bytes(900000000, 'big') }}",
        "{{ 'a' | center(900000000) }}",
        "{{ ['a'] | map('center', 900000000) | list }}",
        "{% filter indent(900000000) %}a\nb{% endfilter %}",
        "{{ [1] | batch(900000000, 0) | list }}",
        "{{ [1] | slice(900000000) | list }}",
        "{{ 5 | round(-900000000) }}",
        "{{ lipsum(900000000) }}",
        "{{ number('1e900000000') }}",
        "{{ number(900000000) }}",
        LONG + "{{ s.replace('a', s) }}",
        LONG + "{{ s | join(s) }}",
        LONG + "{{ s | wordwrap(1, wrapstring=s) }}",
        LONG + "{{ ([namespace(s=s)] * 5000) | join(attribute='s') }}",
        LONG + "{{ ('{0.s}' * 5000).format(namespace(s=s)) }}",
        "{% for a in range(9000) %}Many words. {% endfor %}",
        "{{a}}" * 9000 + "{{a+a+a+a}}" * 2000,
        "{{ " + "(" * 500 + "1" + ")" * 500 + " }}",
        "> " * 30 + "deep",
        "*a " * 2000 + "a* " * 2000,
        "- a\n" * 12000,
        "![" * 21000,
    ],
    ids=lambda source: source[-50:],
)
def test_a_template_that_would_run_away_is_refused_by_a_limit(render, tmp_path, source):
    with pytest.raises(FleetError) as refusal:
        render(source, number=Fraction, a=1)
    (problem,) = refusal.value.problems
    assert problem.code == "template-limit", problem.message
    assert "limit" in problem.message
    assert problem.file == str(tmp_path / "topic.md")


def test_a_limit_names_its_line(render):
    with pytest.raises(FleetError, match=r"topic.md:3:1: .* limit of 3,000,000 steps"):
        render(f"# Fog\n\n{LOOPS}")


@pytest.mark.parametrize(
    "source, expected",
    [
        ("{% for a, b in {'x': 1}.items() if b %}{{ a }}{{ loop.index }}{% endfor %}", "x1"),
        ("{% macro m(a, b=2) %}{{ a * b }}{{ caller() }}{% endmacro %}"
         "{% call m(3) %}x{% endcall %}", "6x"),
        ("{% set n = namespace(t=5000) %}{% set n.t = n.t + 2 ** 10 %}{{ n.t }}", "6024"),
        ("{{ '%03d' % 7 }} {{ '{:>3}'.format(15000) }} {{ '%s'|format(2024) }}", "007 15000 2024"),
        ("{{ range(1, 7) | select('odd') | map('string') | join(' ') }}", "1 3 5"),
        ("{{ (7 / 2) | float == 3.5 }} {{ 2.7 | round(0, 'floor') | int }}", "True 2"),
        ("{{ [cycler(1)] | join(attribute='current') }}{{ '{0.pos}'.format(cycler(1)) }}", "10"),
        ("{{ nothing | default(5000) }} {{ 'abc'[1:] | upper }} {{ 1 < 2 < 3 }}", "5000 BC True"),
        ("{% set t %}a b{% endset %}{% filter upper %}{{ t.split()[1] }}{% endfilter %}", "B"),
        ("{% for a in [[[]]] recursive %}x{{ loop(a) }}{{ loop.cycle(1, 2) }}{% endfor %}", "xx11"),
    ],
)  # fmt: skip
def test_ordinary_jinja_works(render, source, expected):
    assert render(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "[1, 2] | random",
        "[[1, 2]] | map('random') | first",
        "f",
        "[f]",
        "{'a': f}",
        "f ~ ''",
        "'a'.upper",
        "cycler(1)",
        "joiner() | upper",
        "thing",
        "thing | replace(' ', '')",
        "'%.30s' % thing",
        "'%s' | format(f)",
        "'{!r:.30}'.format(thing)",
        "'{0.upper}'.format('a')",
        "'{a}'.format_map({'a': f})",
        "['a'] | join(attribute='upper')",
        "[1, 2] | join(f)",
        "[thing] | map('string') | first",
        "[thing] | listed",
        "f(thing)",
    ],
)
def test_what_would_differ_from_build_to_build_is_refused_at_its_line(render, source):
    with pytest.raises(FleetError, match=r"topic.md:2:1: .* cannot be (used|printed)"):
        render(f"# Fog\n{{{{ {source} }}}}", f=lambda value: f"{value}+", thing=object())


@pytest.mark.parametrize(
    "items", ["letters", "dict.fromkeys(letters).keys() - []", "letters.union([])", "held.letters"]
)
def test_a_set_is_gone_through_in_order(render, items):
    letters = set("qwertyuiop")
    source = f"{{% for a in {items} %}}{{{{ a }}}}{{% endfor %}} {{{{ ({items}) | join }}}}"
    assert render(source, letters=letters, held={"letters": letters}) == "eiopqrtuwy eiopqrtuwy"


def test_a_users_text_may_look_like_an_address(render):
    assert "at 0x7f00" in render("{{ name.strip() | lower ~ '' }}", name="<a at 0x7f00>")


def test_an_unexpected_error_is_not_blamed_on_the_template(render):
    def broken():
        raise ImportError("a library is missing")

    with pytest.raises(ImportError):
        render("{{ broken() }}", broken=broken)


def test_fleets_share_no_values_through_an_imported_file(tmp_path):
    (tmp_path / "a.md").write_text("{% import 'b.md' as b %}{{ b.reach }}")
    (tmp_path / "b.md").write_text("{% set reach = (12 | distance) ~ unit %}")
    near = Wording(tmp_path, {"unit": "in"}, str)
    far = Wording(tmp_path, {"unit": "ft"}, lambda inches: str(2 * inches))
    assert [each.markdown("a.md", {}) for each in (near, far)] == ["12in", "24ft"]


def test_the_budget_is_for_all_the_files_of_an_aid_but_grows_with_the_fleet(tmp_path):
    for number in range(6):
        (tmp_path / f"{number}.md").write_text("word " * 9000)
    (tmp_path / "captions.md").write_text("{% block a %}{{ 'word ' * 200 }}{% endblock %}")
    wording = Wording(tmp_path / "none", {}, str, folder_at(tmp_path))
    assert all(wording.caption("a", {}) for _ in range(300))
    aid = wording.fresh()
    with pytest.raises(FleetError, match=r"4.md: .* 200,000 characters"):
        [aid.markdown(f"{number}.md", {}) for number in range(6)]
    assert wording.fresh().markdown("4.md", {})


def test_a_users_file_is_guarded_when_ours_includes_it(tmp_path):
    for name, text in {"ours/a.md": "{% include 'b.md' %}", "theirs/b.md": LOOPS}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    with pytest.raises(FleetError, match=r"b.md:1:1: .* limit"):
        Wording(tmp_path / "ours", {}, str, folder_at(tmp_path / "theirs")).markdown("a.md", {})


@pytest.mark.parametrize(
    "source, expected",
    [
        ("<!-- a\n\nb -->\n# T\n\nOne<!-- c --> two", "One two"),
        ("`<!-- a -->` <b>x</b> <!-- open", "<!-- a --> x <!-- open"),
        ("> Hold *fast*", "Hold fast"),
        ("[Errata](https://a.example/é) <https://b.example>", "Errata (https://a.example/é) https://b.example"),
        ("[Errata][e]\n\n[e]: a.example\n\n[1]: Ours", "Errata (a.example) [1]: Ours"),
        ("`{{ v }}`\n\n```\n{{ v }}\n```\n\n[a]({{ v }})", "*1.5* *1.5* [a](*1.5*)"),
        ("T\n===\n\n~~old~~ new<br>line", "old new line"),
        ("- [ ] Rig\n- [x] Sail\n- {{ '[x] Row' }}", "Rig Sail • [x] Row"),
        ("![A *chart*](none.png)", "A chart"),
    ],
)  # fmt: skip
def test_markdown_prints_as_it_is_meant(render, source, expected):
    parsed = topic("topic", render(source, v="*1.5*"), {})
    laid = Column(parsed.blocks(Theme("#000000"), 8)).whole(300)
    assert squeezed("".join(s.text for s, _, _ in texts(laid.shapes))) == squeezed(expected)


def wording_of(root, files, game="no-quarter", font=()):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    ours = own_templates(game)
    return Wording(ours, {}, str, users_folder(root, game, ours, ["no-quarter", "quickfire"]), font)


@pytest.mark.parametrize(
    "file, name",
    [
        ("no_quarter/cards/fog.md", "cards/fog.md"),
        ("No Quarter/cards/fog.md", "cards/fog.md"),
        ("faq/12-fog.md", "faq/12-fog.md"),
        ("attacks/barrel-bomb.md", "attacks/barrel-bomb.md"),
    ],
)
def test_a_folder_is_used_however_it_is_laid_out(tmp_path, file, name):
    others = {"quickfire/cards/a.md": "", "README.md": "", file.replace(".md", "/._a.md"): ""}
    wording = wording_of(tmp_path, {file: "Fog", **others})
    assert wording.markdown(name, {}) == "Fog"
    assert wording.warnings == []


@pytest.mark.parametrize(
    "file, place, hint",
    [
        ("counters/x.md", "counters", "cards"),
        ("no-quater/cards/fog.md", "no-quater", 'Did you mean "no-quarter"?'),
        ("no-quarter/card/fog.md", "no-quarter/card/fog.md", 'Did you mean "cards/fog.md"?'),
        ("no-quarter/fog.md", "no-quarter/fog.md", "cards/, faq/ or reference/"),
        ("no-quarter/attacks/fog.md", "no-quarter/attacks/fog.md", "cards/"),
        ("cards/fog.md.txt", "cards/fog.md.txt", '"fog.md"'),
        ("captions.md", "captions.md", 'Did you mean "tests"?'),
        ("a.png", "", "playaids templates"),
    ],
)
def test_what_nothing_will_print_is_reported(tmp_path, file, place, hint):
    (warning,) = wording_of(tmp_path, {file: "{% block test %}{% endblock %}"}).fresh().warnings
    assert (warning.file, warning.severity) == (str(tmp_path / place), "warning")
    assert hint in warning.hint


def test_too_much_wording_is_refused(tmp_path):
    with pytest.raises(FleetError, match=r"a.md: .* 100,000 bytes"):
        wording_of(tmp_path / "large", {"cards/a.md": "a" * 100_001})
    with pytest.raises(FleetError, match="500 files"):
        wording_of(tmp_path / "many", {f"cards/{number}.md": "" for number in range(501)})


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
@pytest.mark.parametrize("link", ["no-quarter", "no-quarter/cards", "no-quarter/cards/fog.md"])
def test_a_link_may_neither_leave_the_folder_nor_loop(tmp_path, link):
    wording_of(tmp_path / "outside", {"no-quarter/cards/fog.md": "Secret"})
    path = tmp_path / "club" / link
    path.parent.mkdir(parents=True)
    path.symlink_to(tmp_path / "outside" / link)
    wording = wording_of(tmp_path / "club", {})
    assert "cards/fog.md" not in wording.files
    assert [(w.file, w.code) for w in wording.warnings] == [(str(path), "link-not-followed")]
    path.unlink()
    path.symlink_to(path)
    with pytest.raises(FleetError, match="leads back to itself"):
        wording_of(tmp_path / "club", {})


def test_a_character_that_the_fonts_lack_is_reported_where_it_would_print(tmp_path):
    wording = wording_of(tmp_path, {"cards/a.md": "# A {# 海 #}<!-- 風 -->\n\nAt 丸 {{ name }}"})
    wording.markdown("cards/a.md", {"name": "船"})
    (warning,) = wording.warnings
    assert (warning.line, warning.column, warning.message) == (3, 4, "our fonts lack 丸 (U+4E38)")
    assert wording.fresh().warnings == []


def test_a_character_that_the_users_font_has_is_not_reported(tmp_path):
    small_font().save(font := tmp_path / "block.ttf")
    for given, count in ((), 1), (users_fonts([font]), 0):
        wording = wording_of(tmp_path, {"cards/a.md": "丸"}, font=given)
        wording.markdown("cards/a.md", {})
        assert len(wording.warnings) == count


@pytest.mark.parametrize(
    "address",
    ["none.png", "../../out.png", "/out.png", "C:/out.png", "https://a.example/a.png", "a.md"],
)
def test_a_picture_that_cannot_be_used_is_reported(tmp_path, address):
    Image.new("RGB", (4, 4)).save(tmp_path / "out.png")
    wording = wording_of(tmp_path / "club", {"cards/a.md": f"# A\n\n![Chart]({address})"})
    assert wording.pictures("cards/a.md")(address) is None
    assert [(each.line, each.code) for each in wording.warnings] == [(3, "unusable-picture")]


def test_a_picture_in_which_nothing_is_visible_is_reported(tmp_path):
    wording = wording_of(tmp_path, {"cards/a.md": "# A\n\n![Chart](chart.png)"})
    Image.new("RGBA", (4, 4)).save(tmp_path / "cards/chart.png")
    assert wording.pictures("cards/a.md")("chart.png")
    assert [(each.line, each.code) for each in wording.warnings] == [(3, "blank-picture")]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_picture_cannot_be_a_link_out_of_the_folder(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "out.png")
    wording = wording_of(tmp_path / "club", {"cards/a.md": "# A\n\n![Chart](chart.png)"})
    (tmp_path / "club/cards/chart.png").symlink_to(tmp_path / "out.png")
    assert wording.pictures("cards/a.md")("chart.png") is None
    assert "is not in the folder club" in wording.warnings[0].message


def test_a_games_own_file_keeps_its_pictures_and_has_no_limits_beside_a_users(tmp_path):
    (ours := tmp_path / "ours").mkdir()
    (ours / "a.md").write_text("{{ half(5000) }}")
    Image.new("RGB", (4, 4)).save(ours / "chart.png")
    wording = Wording(ours, {"half": lambda whole: whole // 2}, str, folder_at(tmp_path / "club"))
    assert wording.markdown("a.md", {}) == "2500"
    assert wording.pictures("a.md")("chart.png")
