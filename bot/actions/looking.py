"""Looking things up. None of this changes anything."""

from bot.actions.call import Call
from bot.screens import lobby, reference, reports
from bot.screens.finale import finale
from bot.screens.screen import Screen
from engine.campaigns import dispatches, lookups, proof
from engine.campaigns.choosing import choose
from engine.campaigns.library import GAMES, rulebook
from engine.campaigns.outlook import Card, Outlook, Report, Status
from engine.campaigns.requests import DeniedError
from engine.campaigns.service import Service
from engine.core.names import Choice

MOST_RULE_CHOICES = 25


async def status(call: Call) -> Screen:
    card = await call.card()
    if card.status in (Status.LOBBY, Status.CANCELLED):
        return lobby.lobby(card)
    return reference.status(await lookups.outlook(call.service, call.campaign_id, call.user_id))


async def status_post(service: Service, card: Card) -> Screen:
    has_begun = card.status not in (Status.LOBBY, Status.CANCELLED)
    return lobby.lobby(card, await lookups.outlook(service, card.id) if has_begun else None)


async def own_map(call: Call) -> Screen:
    outlook = await lookups.outlook(call.service, call.campaign_id, call.user_id)
    return reference.map_of(outlook, _place(outlook, call.argument))


async def public_map(call: Call) -> Screen:
    outlook = await lookups.outlook(call.service, call.campaign_id)
    return reference.map_of(outlook, _place(outlook, call.argument))


async def log(call: Call) -> Screen:
    """The page that ends with the report in the argument, or with the latest."""
    card = await call.card()
    last = min(int(call.argument or card.reports), card.reports)
    page = await lookups.reports(call.service, card.id, last - reports.LOG_PAGE + 1, last, call.user_id)
    sent = await dispatches.logged(call.service, card.id, call.user_id, last - reports.LOG_PAGE + 1, last)
    return reports.log(page, sent, card)


async def report(call: Call) -> Screen:
    card, number = await call.card(), int(call.argument)
    if not 1 <= number <= card.reports:
        raise DeniedError(
            f"The reports so far are numbered 1 to {card.reports}." if card.reports else "There is no report yet."
        )
    (found,) = await lookups.reports(call.service, card.id, number, number, call.user_id)
    return reports.full_report(found, card)


async def public_report(service: Service, card: Card, found: Report) -> Screen:
    """A report as the channel gets it, with the map of its own moment."""
    if found.kind == "finale":
        return finale(found, await proof.story(service, card.id))
    if found.kind != "turn":
        return reports.notice(found, card)
    outlook = await lookups.outlook(service, card.id, revision=found.revision)
    before = await lookups.outlook_before(service, card.id, found.number) if len(outlook.scenes()) > 1 else None
    return reports.turn_report(found, outlook, before)


async def rule(call: Call) -> Screen:
    """The argument is a game's id, which may be empty, and then what to look for."""
    card = await call.card() if call.campaign_id else None
    game_id, _, query = " ".join((call.argument, *call.picked)).partition(" ")
    games = [GAMES[game_id]] if game_id in GAMES else card.games if card else list(GAMES.values())[:1]
    if not query.strip():
        return reference.rulebook(card, games[0], rulebook(games[0].id))
    exact = (game for game in games if query.strip() in rulebook(game.id).rules)
    game = next(exact, None) or next((game for game in games if rulebook(game.id).find(query)), games[0])
    found = rulebook(game.id).find(query)
    if not found:
        raise DeniedError(f"No rule of {game.title} fits that. `/rule` by itself lists them all.")
    return (
        reference.rule(card, found[0])
        if len(found) == 1
        else reference.rule_choices(card, game, found[:MOST_RULE_CHOICES])
    )


async def show_help(call: Call) -> Screen:
    card = await call.card() if call.campaign_id else None
    playing = card and card.status is Status.RUNNING and card.seat_of(call.user_id)
    return reference.help_screen(await call.briefing() if playing else None)


def _place(outlook: Outlook, name: str) -> Choice | None:
    return choose(name, outlook.places, "a place on this map") if name.strip() else None
