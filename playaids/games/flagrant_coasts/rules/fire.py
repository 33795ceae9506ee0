"""Putting out a fire (Fire)."""

from playaids.games.flagrant_coasts.rules.core import TARGETS

PUT_OUT = 6
FOR_THE_LOSS = -1
"""However much FS was lost (ruling 10)."""
PER_TURN = -1


def put_out(turns_burning: int) -> int:
    """The roll needed."""
    return PUT_OUT - FOR_THE_LOSS - turns_burning * PER_TURN


TURNS = tuple(turns for turns in range(max(TARGETS)) if put_out(turns) in TARGETS)
"""Those on which it can still be done."""
