"""Holds all that the bot has shown against all that each side had to hide."""

import json
import re
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile

from engine.campaigns.outlook import Status
from engine.core.audience import SPECTATOR, UMPIRE, Viewer


@dataclass(frozen=True)
class Telltales:
    """How a game's secrets look in print."""

    piece: re.Pattern
    """A piece, with what is hidden about it."""
    order: re.Pattern
    """An order that is never for the public."""


TELLTALES = {
    "modified-1812": Telltales(
        re.compile(r"\b[A-Z]{1,2} \([A-Za-z ]+ \d(?: of \d)?\)"),
        re.compile(r"\b(?:move|cross|place|replace) (?!US\b)[A-Z]{1,2}\b"),
    ),
    "america-in-arms": Telltales(
        re.compile(r"\w+ corps(?: in the city)? \(\d[^)]*\)|bound for [A-Z][\w -]+"),
        re.compile(r"\bsend \w+ [IVX]+ fleet\b|\bbuild \d"),
    ),
    "madisons-war": Telltales(
        re.compile(r"bound for [A-Z]+\d+"),
        re.compile(r"\b\w+ (?:move to [A-Z]\d|engage \w|fire at \w)|still to go"),
    ),
    "rockets-red-glare": Telltales(
        re.compile(r"Standing order `[^`]+`[^:.]*: \w+"),
        re.compile(r"\bmove \d+[ABCI]\b|\braid (?!box)\w+ with \d|Chance of being found"),
    ),
    "american-revolution": Telltales(
        re.compile(r"Your build of [^.]+ is dropped|Standing order `[a-z-]+ [a-z-]+`"),
        re.compile(r"(?<!nations )\b(?:move|build) \d+ [A-Za-z]+|\bconfirm (?:table \d|defeat)"),
    ),
}


class LeakError(AssertionError):
    pass


@dataclass
class Knowledge:
    """What one seat, or the public, has had the right to know at some time."""

    seat: str | None
    sides: set
    """Those whose orders it gives."""
    telltales: Telltales
    names: set = field(default_factory=set)
    """What a map may call its owner."""
    lines: set = field(default_factory=set)
    """The events told to it, its forces place by place, and its accounts."""
    pieces: set = field(default_factory=set)
    drawn: set = field(default_factory=set)
    """Every stack and token as it has seen it."""


async def audit(club, campaign_id=1, *, all_seeing=(), commanded=None, unseated=None):
    """Raise `LeakError` if anyone was shown a secret. Returns how many things were looked at.

    The test says who has earned the all-seeing view, which seat has commanded each side that has none, and who has
    just lost a seat, so that the bot is not the judge of its own case.
    """
    card = (await club.service.load(campaign_id)).card()
    revisions = range(1, (await club.service.reader.campaign(card.id)).revisions + 1)
    positions = [(await club.service.load(card.id, number)).position for number in revisions]
    events = [
        event for report in await club.service.reader.reports(card.id, 1, card.reports) for event in report.events
    ]
    knowledge_of = partial(_knowledge, card.game, positions, events)
    public, umpire = knowledge_of(SPECTATOR), knowledge_of(UMPIRE)
    known = {seat: knowledge_of(Viewer(seat=seat)) for seat in card.holders}
    holders = {seat: set(holder.users) for seat, holder in card.holders.items()}
    for seat, person in (unseated or {}).items():
        holders[seat].add(person.id)
    seats = {user: known[seat] for seat, users in holders.items() for user in users}
    for side, person in (commanded or {}).items():
        seats[person.id].sides.add(side)
    secrets = umpire.lines.union(*(each.lines for each in seats.values())) - public.lines
    assert secrets, "there was nothing to hide"
    exempt = {person.id for person in all_seeing}
    for shown in _under_fog(club.wire.shown, card):
        if shown.reader_id not in exempt:
            reader = seats.get(shown.reader_id, public) if shown.reader_id else public
            _check_words(shown, reader, secrets - reader.lines)
            _check_uploads(shown, reader, club.studio.maps)
    for message in await club.service.reader.messages(card.id):
        others = holders[message.sender] if message.sender else card.referees
        _check_private(message, club.wire.shown, {*holders[message.seat], *others})
    return len(club.wire.shown)


def plant(monkeypatch, module, name, **changes):
    """Make a screen leak, to show that the audit can fail."""
    honest = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: replace(honest(*arguments), **changes))


def _under_fog(shown, card):
    """All that came before the finale of a finished campaign."""
    is_over = card.status is Status.FINISHED
    return takewhile(lambda each: not (is_over and each.title.endswith("the whole story")), shown)


def _knowledge(game, positions, events, viewer):
    telltales = TELLTALES[game.id]
    known = Knowledge(viewer.seat, {viewer.seat}, telltales, {None})
    for position in positions:
        game, view = position.game, position.view(viewer)
        for scene in game.scenes(view, ""):
            known.drawn.update(scene.stacks, scene.tokens)
            known.names.add(scene.secret_of)
        if viewer.seat:
            known.lines.update(filter(telltales.piece.search, game.forces(view)), game.sheet(view))
    known.lines.update(event.text for event in events if event.audience.includes(viewer))
    known.pieces.update(piece for line in known.lines for piece in telltales.piece.findall(line))
    return known


def _words(shown):
    """The whole payload: text, labels, menus, ids, suggestions, alt text and exports."""
    return json.dumps([shown.body, [upload.alt for upload in shown.uploads], _exports(shown)], ensure_ascii=False)


def _exports(shown):
    return [json.loads(upload.data) for upload in shown.uploads if upload.is_export]


def _check_private(message, everything, parties):
    """Appeals, answers, whispers and dispatches outlast the fog, and are in nobody's export."""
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
        if upload.is_picture:
            _check_picture(shown, maps.get(upload.data), reader)


def _check_words(shown, reader, secrets):
    words = _words(shown)
    leaks = [line for line in secrets if line in words and not any(line in own for own in reader.lines)]
    leaks += set(reader.telltales.piece.findall(words)) - reader.pieces
    leaks += reader.telltales.order.findall(words) if reader.seat is None else []
    if leaks:
        raise LeakError(f"{reader.seat or 'The public'} was told {leaks} in\n{shown}")


def _check_picture(shown, drawn, reader):
    if drawn is None:
        raise LeakError(f"A picture that the renderer never drew is in\n{shown}")
    scene = drawn.scene
    leaks = [scene.secret_of] if scene.secret_of not in reader.names else []
    leaks += [stack for stack in scene.stacks if stack.faction != reader.seat and _gives_away(stack, scene, reader)]
    leaks += [token for token in scene.tokens if token.faction not in reader.sides and _is_face_up(token, reader)]
    leaks += [arrow for arrow in scene.arrows if arrow.planned and arrow.faction not in reader.sides]
    if leaks:
        raise LeakError(f"{reader.seat or 'The public'} was shown {leaks} in\n{shown}")


def _gives_away(stack, scene, reader):
    """Blocks are face down, except in a battle, and even there they show no letter."""
    in_battle = sum(other.place == stack.place for other in scene.stacks) > 1
    exposed = (counter.tag or (counter.symbol != "hidden" and not in_battle) for counter in stack.counters)
    return any(exposed) or stack not in reader.drawn


def _is_face_up(token, reader):
    """An army never shows its strength to an enemy, and no token says more than the reader's own view does."""
    return (token.kind == "army" and (token.strength is not None or token.parts)) or token not in reader.drawn
