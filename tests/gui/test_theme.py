from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtGui import QColor

from ffapp.gui.atlas_map import shade
from ffapp.gui.theme import DARK, LIGHT, colours

TEXT = [
    *product(["ink", "muted", "accent", "hard"], ["paper", "panel", "accent_wash", "hard_wash"]),
    ("paper", "accent"),
]
GRAPHICS = [("outline", "paper"), ("outline", "panel")]


def contrast(palette, *names):
    """As WCAG 2 defines it."""

    def luminance(name):
        channels = QColor(getattr(palette, name)).getRgbF()[:3]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, names))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_contrast_meets_wcag_aa(palette):
    assert [pair for pair in TEXT if contrast(palette, *pair) < 4.5] == []
    assert [pair for pair in GRAPHICS if contrast(palette, *pair) < 3] == []


def test_the_appearance_changes_at_once_and_keeps_the_text_font(learner):
    font = learner.editor.font()
    for name, palette in (("Dark", DARK), ("Light", LIGHT)):
        learner.command(name)
        assert colours() is palette
        assert learner.editor.grab().toImage().pixelColor(2, 2) == QColor(palette.paper)
        assert learner.editor.font().pointSizeF() == font.pointSizeF() > learner.window.font().pointSizeF()


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_the_figures_of_the_heat_map_meet_it_too(palette):
    assert contrast(replace(palette, paper=shade(palette, 1).name()), "ink", "paper") >= 4.5
