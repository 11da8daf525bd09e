"""Which of a game's pictures a screen carries, and which parts close up."""

from collections.abc import Callable, Sequence

from bot.screens.screen import Map
from engine.campaigns.outlook import Briefing, Outlook, Report
from engine.core.scene import AnyChart, AreaChart, Scene

MOST_CLOSE_UPS = 3


def whole(outlook: Outlook) -> list[Map]:
    return list(map(Map, outlook.scenes()))


def around(outlook: Outlook, place: str) -> list[Map]:
    return [Map(scene, (place,)) for scene in outlook.scenes() if scene.chart.shows(place)] or whole(outlook)


def with_draft(brief: Briefing) -> list[Map]:
    return list(map(Map, brief.outlook.scenes(brief.desk.legal_part())))


def of_draft(brief: Briefing) -> list[Map]:
    """Those that the draft is drawn on, close up on its arrows."""
    outlook, desk = brief.outlook, brief.desk.legal_part()
    scenes = _changed(outlook.scenes(desk), outlook.scenes) or [outlook.scene(desk)]
    return [Map(scene, _arrowed(scene)) for scene in scenes]


def of_report(report: Report, outlook: Outlook, before: Outlook | None) -> list[Map]:
    """Those that have changed, and then the fights."""
    scenes = outlook.scenes()
    changed = _changed(scenes, before.scenes if before else list) or [outlook.scene()]
    fights = dict.fromkeys(event.spotlight for event in report.events if event.spotlight)
    close_ups = [
        Map(scene, _surroundings(scene, place))
        for place in fights
        for scene in [each for each in scenes if each.chart.shows(place)][:1]
    ]
    return [*map(Map, changed), *close_ups[:MOST_CLOSE_UPS]]


def _changed(scenes: list[Scene], earlier: Callable[[], Sequence[Scene]]) -> list[Scene]:
    """A game's only picture is always shown."""
    old = earlier() if len(scenes) > 1 else ()
    return [scene for scene in scenes if not any(map(scene.looks_like, old))]


def _arrowed(scene: Scene) -> tuple[str, ...]:
    places = tuple(dict.fromkeys(place for arrow in scene.arrows if arrow.planned for place in arrow.path))
    return places if _lie_together(scene.chart, places) else ()


def _lie_together(chart: AnyChart, places: Sequence[str]) -> bool:
    """No close-up can follow a way that leads through a holding box, or from one panel of a map to another."""
    regions = [region for region in chart.regions if region.id in places] if isinstance(chart, AreaChart) else []
    return len({region.panel for region in regions}) <= 1 and all(region.kind != "box" for region in regions)


def _surroundings(scene: Scene, place: str) -> tuple[str, ...]:
    """The place of a fight, and the neighbours from which forces came or to which they fled."""
    steps = (pair for arrow in scene.arrows for pair in zip(arrow.path, arrow.path[1:], strict=False) if place in pair)
    return tuple(dict.fromkeys((place, *(end for pair in steps for end in pair))))
