"""Where the project and its sample fleets are."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "ship_defs"
