"""The problems of a spreadsheet's cells, as they are shown."""

from dataclasses import replace

from playaids.reading.problems import Problem
from playaids.reading.spreadsheet.cells import Spoilt

_NEEDS_COLUMNS = ("needs-keys", "needs-list")
"""The problems of one value where several are needed, whose own hints show YAML."""


def for_cells(problems: list[Problem]) -> list[Problem]:
    spoilt = {problem.place for problem in problems if isinstance(problem, Spoilt)}
    refused = {problem.place for problem in problems if problem.severity == "error"}
    return [
        _advised(problem)
        for problem in problems
        if isinstance(problem, Spoilt) or problem.place not in spoilt
        if not (problem.code == "number-format" and problem.place in refused)
    ]


def _advised(problem: Problem) -> Problem:
    if problem.place.advice and problem.code in _NEEDS_COLUMNS:
        return replace(problem, hint=problem.place.advice)
    return problem
