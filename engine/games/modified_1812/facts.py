"""A view as labelled facts, from which the before and after of a ruling or a rollback is told."""

from collections.abc import Iterator

from engine.core.edits import NOTHING
from engine.core.prose import counted, listed
from engine.games.modified_1812 import victory, wording
from engine.games.modified_1812.control import settled
from engine.games.modified_1812.state import tag_number
from engine.games.modified_1812.view import View
from engine.kit.sides import Side

Fact = tuple[str, str]


def facts(view: View) -> dict[str, str]:
    """Towns count as their rightful holders', so that a preview shows what an edit will do to control and scores."""
    view = settled(view)
    return dict([*_headline(view), *_places(view), *_tracks(view), *_known_blocks(view)])


def _headline(view: View) -> Iterator[Fact]:
    yield "Date", str(view.date) if view.turn else "set-up"
    for side in Side:
        adjustment = view.score_adjustments[side]
        note = f" (with {adjustment:+} from the referee)" if adjustment else ""
        yield f"{side.adjective} score", f"{victory.score(view, side)}{note}"
    battle = view.battle
    yield "Battle", f"{view.board.name(battle.town)}, round {battle.rounds}" if battle else NOTHING


def _places(view: View) -> Iterator[Fact]:
    yield "Waiting to be placed", _armies(view, None)
    for town in view.board.towns.values():
        yield town.name, _armies(view, town.id)
        ruling = ", with no garrison" if town.id in view.awarded else ""
        yield f"Control of {town.name}", view.holder(town.id).short + ruling
        if town.lake:
            yield f"In port at {town.name}", _fleets(view, town.id)
    for lake in view.board.lakes.values():
        yield lake.name, _fleets(view, lake.id)


def _armies(view: View, town: str | None) -> str:
    armies = (counted(view.count(side, town), f"{side.adjective} block") for side in view.sides_in(town))
    return listed(armies) or "no blocks"


def _fleets(view: View, place: str) -> str:
    fleets = (ships for side in Side for ships in wording.ships(view.squadron(side, place), side.adjective))
    return listed(fleets) or "no ships"


def _tracks(view: View) -> Iterator[Fact]:
    for side in Side:
        yield f"{side.adjective} ships built", str(view.ships_built[side])
        yield f"{side.adjective} blocks lost", str(view.blocks_lost[side])
    yield "Native block", "raised" if view.native_raised else "not raised"
    for option in view.board.scenario.options:
        yield f"Option `{option}`", "on" if option in view.options else "off"


def _known_blocks(view: View) -> Iterator[Fact]:
    """The private facts. A battle's faces are left out: they are public, but only for as long as it lasts."""
    by_letter = sorted(view.blocks, key=lambda block: tag_number(block.tag))
    for side in filter(view.viewer.knows, Side):
        for town in (None, *view.board.towns):
            blocks = (str(block) for block in by_letter if block.side is side and block.town == town)
            where = f"at {view.board.name(town)}" if town else "to be placed"
            yield f"{side.adjective} blocks {where}", ", ".join(blocks) or NOTHING
