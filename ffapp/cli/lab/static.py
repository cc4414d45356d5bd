"""The verbs of the 2021 paper's static vectors and its detection."""

from ffapp.cli.lab.verbs import Verbs


def add_verbs(verbs: Verbs) -> None:
    pass
