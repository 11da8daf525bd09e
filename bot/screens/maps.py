"""Which of a game's pictures a screen carries, and which parts close up."""

from collections.abc import Sequence

from bot.screens.screen import Map
from engine.campaigns.outlook import Briefing, Outlook, Report
from engine.core.scene import AnyChart, AreaChart, ChitChart, Scene

MOST_CLOSE_UPS = 3
MOST_HEXES = 8
"""A close-up of a longer way would be a thin strip."""
PASSING_MARKS = ("battle", "capture")


def whole(outlook: Outlook) -> list[Map]:
    return list(map(Map, outlook.scenes()))


def around(outlook: Outlook, place: str) -> list[Map]:
    return [Map(scene, (place,)) for scene in outlook.scenes() if scene.chart.shows(place)] or whole(outlook)


def with_draft(brief: Briefing) -> list[Map]:
    return list(map(Map, brief.outlook.scenes(brief.desk.legal_part())))


def of_draft(brief: Briefing) -> list[Map]:
    """A game's only picture, or those that the draft is drawn on, close up on its arrows."""
    outlook, desk = brief.outlook, brief.desk.legal_part()
    scenes = outlook.scenes(desk)
    if len(scenes) > 1:
        scenes = _changed(scenes, outlook.scenes())
    return [Map(scene, _arrowed(scene)) for scene in scenes]


def of_report(report: Report, outlook: Outlook, before: Outlook | None) -> list[Map]:
    """A game's only picture, or those that have changed, and then the fights."""
    scenes = outlook.scenes()
    changed = _changed(scenes, before.scenes()) if before and len(scenes) > 1 else scenes
    fights = dict.fromkeys(event.spotlight for event in report.events if event.spotlight)
    close_ups = [
        Map(scene, _surroundings(scene, place))
        for place in fights
        for scene in [each for each in scenes if each.chart.shows(place)][:1]
    ]
    return [*map(Map, changed), *close_ups[:MOST_CLOSE_UPS]]


def _changed(scenes: Sequence[Scene], earlier: Sequence[Scene]) -> list[Scene]:
    """It is no change that the traces of earlier moves and fights have been wiped off."""
    known = [*earlier, *map(_wiped, earlier)]
    return [scene for scene in scenes if not any(map(scene.looks_like, known))]


def _wiped(scene: Scene) -> Scene:
    marks = tuple(mark for mark in scene.marks if mark.kind not in PASSING_MARKS)
    return scene.model_copy(update={"arrows": (), "marks": marks})


def _arrowed(scene: Scene) -> tuple[str, ...]:
    places = tuple(dict.fromkeys(place for arrow in scene.arrows if arrow.planned for place in arrow.path))
    return places if _lie_together(scene.chart, places) else ()


def _lie_together(chart: AnyChart, places: Sequence[str]) -> bool:
    """No close-up can follow a way that leads through a holding box, or from one panel of a map to another."""
    if isinstance(chart, ChitChart) and chart.grid:
        return len(places) <= MOST_HEXES
    regions = [region for region in chart.regions if region.id in places] if isinstance(chart, AreaChart) else []
    return len({region.panel for region in regions}) <= 1 and all(region.kind != "box" for region in regions)


def _surroundings(scene: Scene, place: str) -> tuple[str, ...]:
    """The place of a fight, and the neighbours from which forces came or to which they fled."""
    steps = (pair for arrow in scene.arrows for pair in zip(arrow.path, arrow.path[1:], strict=False) if place in pair)
    return tuple(dict.fromkeys((place, *(end for pair in steps for end in pair))))
