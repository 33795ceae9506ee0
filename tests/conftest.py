from functools import cache
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import providers
from samples import SAMPLES

import playaids
from playaids.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole fleet takes minutes
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of whichever modules are imported, which would make the
# examples depend on the order of the tests.
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture
def write(tmp_path):
    def write(text, name="fleet.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
        return path

    return write


@pytest.fixture
def fleet_of(write):
    def fleet_of(text):
        (fleet,) = playaids.load(write(text))
        return fleet

    return fleet_of


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PLAYAIDS_DEBUG", "1")
    return lambda *args: CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)


@pytest.fixture
def built(fleet_of, tmp_path):
    """Builds one aid of a fleet, and gives its PDF."""

    def built(text, aid, **options):
        (path,) = playaids.build(fleet_of(text), tmp_path / "output", only=aid, **options)
        return path

    return built


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """One aid of a sample fleet, built once for all the tests that read it."""

    @cache
    def sample(name, aid, **options):
        (fleet,) = playaids.load(SAMPLES / f"{name}.yaml")
        return playaids.build(fleet, tmp_path_factory.mktemp("kit"), only=aid, **options)[0]

    return sample
