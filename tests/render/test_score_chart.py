import io
from contextlib import closing

import pytest
from PIL import Image

from engine.core.scene import ScoreHistory, ScorePoint
from render import Renderer
from render.palette import colour_of
from render.score_chart import MOST_GAPS, score_chart, score_levels
from render.title_strip import HEIGHT
from tests.render.scenes import FRONTIER


def history(*rows):
    points = [ScorePoint(date=date, scores={"us": us, "britain": britain}) for date, us, britain in rows]
    return ScoreHistory(title="The War of 1812", factions=FRONTIER.factions, points=points)


def heights(picture, side, left, right):
    """The rows in which a side's colour shows, between two columns of the plot."""
    image, colour = Image.open(io.BytesIO(picture.data)), colour_of(FRONTIER.faction(side))
    return [
        y
        for y in range(HEIGHT, image.height)
        for x in range(left, right, 5)
        if all(abs(seen - wanted) < 20 for seen, wanted in zip(image.getpixel((x, y)), colour, strict=True))
    ]


async def test_the_chart_shows_and_tells_a_lead_changing_hands(tmp_path):
    with closing(Renderer(tmp_path)) as renderer:
        picture = await renderer.score_chart(history(("July 1812", 5, -2), ("August 1812", 1, 9)))
    assert max(heights(picture, "us", 200, 240)) < min(heights(picture, "britain", 200, 240))
    assert min(heights(picture, "us", 900, 940)) > max(heights(picture, "britain", 900, 940))
    assert (picture.extension, picture.alt) == (
        "jpg",
        "The War of 1812: a chart of the score from July 1812 to August 1812. "
        "US began on 5 and ended on 1 (at best 5, in July 1812). Britain began on -2 and ended on 9.",
    )


@pytest.mark.parametrize("rows", [[("", 0, 0)], [(f"Turn {number // 3}", -7, -7) for number in range(400)]], ids=len)
def test_both_sides_show_while_they_are_level(rows):
    picture = score_chart(history(*rows))
    assert heights(picture, "us", 500, 540)
    assert heights(picture, "britain", 500, 540)


@pytest.mark.parametrize("scores", [[], [0], [7], [-1], [-13, 4], [6, 1_000_001]])
def test_the_scale_takes_in_zero_and_every_score(scores):
    levels = score_levels(scores)
    assert 0 in levels
    assert 2 <= len(levels) <= MOST_GAPS + 1
    assert [score for score in scores if not levels[0] <= score <= levels[-1]] == []
