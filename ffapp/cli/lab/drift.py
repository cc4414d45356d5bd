"""The verbs that measure how meanings drifted (2021 paper, sections 2 and 4)."""

from ffapp.cli.lab.verbs import Verbs


def add_verbs(verbs: Verbs) -> None:
    pass
