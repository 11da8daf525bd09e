"""Words with full-height digits. In the label faces "100th" would read as "1ooth"."""

import re
from dataclasses import dataclass

from render.fonts import Face, Font
from render.palette import Colour
from render.pen import Pen

DIGIT_SCALE = 0.86


@dataclass(frozen=True)
class Words:
    text: str
    font: Font

    @staticmethod
    def fitted(text: str, font: Font, width: float) -> "Words":
        return Words(*font.fitted(text, width))

    @property
    def width(self) -> float:
        return sum(font.width(run) for run, font in self._runs())

    def write(self, pen: Pen, left: float, baseline: float, colour: Colour) -> None:
        for run, font in self._runs():
            if run.strip():
                pen.text((left, baseline), run, font, colour, "ls")
            left += font.width(run)

    def _runs(self) -> list[tuple[str, Font]]:
        digits = self.font if self.font.face is Face.DIGITS else Font(Face.DIGITS, self.font.size * DIGIT_SCALE)
        return [(run, digits if run.isdigit() else self.font) for run in re.findall(r"\d+|\D+", self.text)]
