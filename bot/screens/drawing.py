"""A screen's pictures."""

from bot.screens.screen import Drawing, Map, ScoreChart
from render import Picture, Renderer


async def draw(renderer: Renderer, wanted: Drawing) -> Picture:
    if isinstance(wanted, Picture):
        return wanted
    if isinstance(wanted, Map):
        return await renderer.draw(wanted.scene, wanted.around)
    return await (
        renderer.score_chart(wanted.history) if isinstance(wanted, ScoreChart) else renderer.replay(wanted.scenes)
    )
