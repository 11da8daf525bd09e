"""Holds all that the bot has shown against all that each side had to hide."""

import json
import re
from dataclasses import dataclass, field
from itertools import takewhile

from engine.campaigns.outlook import Status
from engine.core.audience import SPECTATOR, UMPIRE, Viewer

BLOCK = re.compile(r"\b[A-Z]{1,2} \([A-Za-z ]+ \d(?: of \d)?\)")
LETTERED_ORDER = re.compile(r"\b(?:move|cross|place|replace) (?!US\b)[A-Z]{1,2}\b")


class LeakError(AssertionError):
    pass


@dataclass
class Knowledge:
    """What one seat, or the public, has had the right to know at some time."""

    seat: str | None
    names: set = field(default_factory=set)
    """What a map may call its owner."""
    lines: set = field(default_factory=set)
    """The events told to it, and its forces place by place."""
    blocks: set = field(default_factory=set)
    stacks: set = field(default_factory=set)
    """Every stack as it has seen it."""


async def audit(club, campaign_id=1, *, all_seeing=()):
    """Raise `LeakError` if anyone was shown a secret. Returns how many things were looked at.

    The test says who has earned the all-seeing view, so that the bot is not the judge of its own case.
    """
    card = (await club.service.load(campaign_id)).card()
    public, umpire = [await _knowledge(club.service, card, viewer) for viewer in (SPECTATOR, UMPIRE)]
    seats = {
        holder.user_id: await _knowledge(club.service, card, Viewer(seat=seat)) for seat, holder in card.holders.items()
    }
    secrets = umpire.lines.union(*(each.lines for each in seats.values())) - public.lines
    assert secrets, "there was nothing to hide"
    exempt = {person.id for person in all_seeing}
    for shown in _under_fog(club.wire.shown, card):
        if shown.reader_id not in exempt:
            reader = seats.get(shown.reader_id, public) if shown.reader_id else public
            _check_words(shown, reader, secrets - reader.lines)
            _check_uploads(shown, reader, club.studio.maps)
    for message in await club.service.reader.messages(card.id):
        _check_private(message, club.wire.shown, {card.holders[message.seat].user_id, *card.referees} - {None})
    return len(club.wire.shown)


def _under_fog(shown, card):
    """All that came before the finale of a finished campaign."""
    is_over = card.status is Status.FINISHED
    return takewhile(lambda each: not (is_over and each.title.endswith("the whole story")), shown)


async def _knowledge(service, card, viewer):
    known, game = Knowledge(viewer.seat, {None}), card.game
    for number in range(1, (await service.reader.campaign(card.id)).revisions + 1):
        view = (await service.load(card.id, number)).position.view(viewer)
        scene = game.scene(view, "")
        known.stacks.update(scene.stacks)
        known.names.add(scene.secret_of)
        known.lines.update(filter(BLOCK.search, game.forces(view) if viewer.seat else ()))
    for report in await service.reader.reports(card.id, 1, card.reports):
        known.lines.update(event.text for event in report.events if event.audience.includes(viewer))
    known.blocks.update(block for line in known.lines for block in BLOCK.findall(line))
    return known


def _words(shown):
    """The whole payload: text, labels, menus, ids, suggestions, alt text and exports."""
    return json.dumps([shown.body, [upload.alt for upload in shown.uploads], _exports(shown)], ensure_ascii=False)


def _exports(shown):
    return [json.loads(upload.data) for upload in shown.uploads if upload.is_export]


def _check_private(message, everything, parties):
    """Appeals, answers and whispers outlast the fog, and are in nobody's export."""
    for shown in everything:
        if (shown.reader_id not in parties or _exports(shown)) and message.text in _words(shown):
            raise LeakError(f"The private message {message.text!r} is in\n{shown}")


def _check_uploads(shown, reader, maps):
    for export in _exports(shown):
        chapters = export["reports"]
        leaks = [each["given"] for each in chapters if each["given"] and each["given"]["seat"] != reader.seat]
        leaks += [*export["secret_rolls"], *(each["position"] for each in chapters if each["position"])]
        if leaks:
            raise LeakError(f"{reader.seat or 'The public'} was given {leaks} in\n{shown}")
    for upload in shown.uploads:
        if not upload.is_export:
            _check_picture(shown, maps.get(upload.data), reader)


def _check_words(shown, reader, secrets):
    words = _words(shown)
    leaks = [line for line in secrets if line in words and not any(line in own for own in reader.lines)]
    leaks += set(BLOCK.findall(words)) - reader.blocks
    leaks += LETTERED_ORDER.findall(words) if reader.seat is None else []
    if leaks:
        raise LeakError(f"{reader.seat or 'The public'} was told {leaks} in\n{shown}")


def _check_picture(shown, drawn, reader):
    if drawn is None:
        raise LeakError(f"A picture that the renderer never drew is in\n{shown}")
    scene = drawn.scene
    leaks = [scene.secret_of] if scene.secret_of not in reader.names else []
    leaks += [stack for stack in scene.stacks if stack.faction != reader.seat and _gives_away(stack, scene, reader)]
    leaks += [arrow for arrow in scene.arrows if arrow.planned and arrow.faction != reader.seat]
    if leaks:
        raise LeakError(f"{reader.seat or 'The public'} was shown {leaks} in\n{shown}")


def _gives_away(stack, scene, reader):
    """Blocks are face down, except in a battle, and even there they show no letter."""
    in_battle = sum(other.place == stack.place for other in scene.stacks) > 1
    exposed = (counter.tag or (counter.symbol != "hidden" and not in_battle) for counter in stack.counters)
    return any(exposed) or stack not in reader.stacks
