"""What has been practised, day by day."""

from datetime import date, timedelta
from typing import NamedTuple

from ffapp.study.notebook import HERE, Notebook


class Day(NamedTuple):
    date: date
    right: int
    wrong: int


def history(notebook: Notebook, days: int = 30, today: date | None = None) -> list[Day]:
    """Every one of the last `days`, by the learner's own clock, oldest first."""
    today = today or date.today()
    first = today - timedelta(days - 1)
    query = f"SELECT day, sum(correct), sum(NOT correct) FROM answers WHERE {HERE} AND day >= ? GROUP BY day"
    counts = {day: (right, wrong) for day, right, wrong in notebook.rows(query, first.isoformat())}
    dates = (first + timedelta(number) for number in range(days))
    return [Day(day, *counts.get(day.isoformat(), (0, 0))) for day in dates]
