"""Holds all that the bot has shown against all that each side had to hide."""

import json
import re
from dataclasses import dataclass, field

from engine.core.audience import SPECTATOR, Viewer

BLOCK = re.compile(r"\b[A-Z]{1,2} \([A-Za-z ]+ \d(?: of \d)?\)")
LETTERED_ORDER = re.compile(r"\b(?:move|cross|place|replace) [A-Z]{1,2}\b")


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


async def audit(club, campaign_id=1):
    """Raise `LeakError` if anyone was shown a secret. Returns how many things were looked at."""
    card = (await club.service.load(campaign_id)).card()
    public = await _knowledge(club.service, card, SPECTATOR)
    seats = {
        holder.user_id: await _knowledge(club.service, card, Viewer(seat=seat)) for seat, holder in card.holders.items()
    }
    secrets = set().union(*(each.lines for each in seats.values())) - public.lines
    assert secrets, "there was nothing to hide"
    for shown in club.wire.shown:
        reader = seats.get(shown.reader_id, public) if shown.reader_id else public
        _check_words(shown, reader, secrets - reader.lines)
        for upload in shown.uploads:
            _check_picture(shown, club.studio.maps.get(upload.data), reader)
    return len(club.wire.shown)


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


def _check_words(shown, reader, secrets):
    """The whole payload is searched: text, labels, menus, ids, suggestions and alt text."""
    words = json.dumps([shown.body, [upload.alt for upload in shown.uploads]], ensure_ascii=False)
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
