"""The lobby, and lists of campaigns."""

from collections.abc import Iterator, Sequence

from bot.screens.clock import clock_lines
from bot.screens.screen import MY_TURN, Button, Do, Screen, Tone
from bot.screens.text import at_table, label, paragraphs, plain, score, section, waiting, who
from engine.campaigns.clock.wording import timekeeping_in_words
from engine.campaigns.library import built_in_scenarios
from engine.campaigns.outlook import Card, GuildRecord, Holder, Outlook, Status
from engine.core.prose import counted, listed
from engine.core.scenario import Preset

STATUS_WORDS = {
    Status.LOBBY: "waiting for players",
    Status.RUNNING: "under way",
    Status.PROVISIONAL: "result not final yet",
    Status.FINISHED: "finished",
    Status.CANCELLED: "called off",
}
SECRETS = (
    "Each player sees their own side's secrets, by DM or in replies that only they can see. "
    "A referee who takes no seat can see them all. One who plays sees only their own, and needs the other players' "
    "consent to rule. The channel and the server's admins see none. Whoever hosts the bot can read its database."
)
OWN_SCENARIO = "This is the server's own scenario, so its map and numbers may differ from those in `/rule`."


def lobby(card: Card, outlook: Outlook | None = None) -> Screen:
    """With the public's outlook, it is the status post of a campaign that has begun."""
    scenario = card.scenario
    text = paragraphs(
        at_table(card),
        section(outlook.overview.date, [score(outlook), waiting(outlook), *clock_lines(card)]) if outlook else None,
        f"{plain(scenario.summary)} {plain(scenario.length)}",
        None if scenario.key in built_in_scenarios(card.game.id) else OWN_SCENARIO,
        section("Seats", [*seat_lines(card), referee_line(card)]),
        plain(timekeeping_in_words(card.timekeeping)),
        section("Options" if card.status is Status.LOBBY else "Options at the start", _option_lines(card)),
        section("Who sees secrets", [SECRETS]),
        section("Dice", [f"Fixed before play by a hash chain that ends in `{card.chain_end}`."]),
        "Take a seat. The referee starts the campaign when all are filled." if card.status is Status.LOBBY else None,
    )
    title = f"{card.game.title} · {scenario.title} ({STATUS_WORDS[card.status]})"
    if card.status is not Status.LOBBY:
        return Screen(
            card, title, text, [MY_TURN, *open_seats(card)] if card.status is Status.RUNNING else [], lasting=True
        )
    buttons = [button for holder in card.holders.values() for button in seat_buttons(holder)]
    return Screen(
        card,
        title,
        text,
        [*buttons, *_preset_buttons(card), Button("Start", Do.START, tone=Tone.DONE)],
        tone=Tone.CALL,
        lasting=True,
    )


def _option_lines(card: Card) -> Iterator[str]:
    """Where there are presets: the nearest, and only what differs from it."""
    scenario, switches = card.scenario, set(card.scenario.options)
    if scenario.presets:
        nearest = min(scenario.presets.values(), key=lambda preset: len(_differences(card, preset)))
        switches = _differences(card, nearest)
        extent = f"{len(nearest.options) or 'none'} of {counted(len(scenario.options), 'optional rule')}"
        yield f"{plain(nearest.title)} ({extent}){', except:' if switches else '.'}"
    for key, option in scenario.options.items():
        if key in switches:
            yield f"{'On' if key in card.options else 'Off'}: {plain(option.summary)} (`{key}`)"
    for key, dial in scenario.dials.items():
        yield f"{plain(dial.summary)}: {scenario.dialled(key, card.options)} (`{key}`)"
    if scenario.presets and card.status is Status.LOBBY:
        yield "The referee can switch single rules with `/campaign options`."


def _preset_buttons(card: Card) -> list[Button]:
    others = ((key, preset) for key, preset in card.scenario.presets.items() if _differences(card, preset))
    return [Button(f"Switch to {preset.title}", Do.OPTIONS, key) for key, preset in others]


def _differences(card: Card, preset: Preset) -> set[str]:
    return (set(card.options) & set(card.scenario.options)) ^ set(preset.options)


def seat_lines(card: Card) -> Iterator[str]:
    for holder in card.holders.values():
        misses = f" ({counted(holder.misses, 'deadline')} missed)" if holder.misses else ""
        yield f"{holder.seat.emblem} {holder.seat.name}: {who(card, holder)}{misses}"


def referee_line(card: Card) -> str:
    names = (plain(card.names[user]) + (" (can see all)" if user in card.sighted else "") for user in card.referees)
    return f"Referee: {listed(names)}"


def seat_buttons(holder: Holder) -> Iterator[Button]:
    seat = holder.seat
    if holder.users:
        yield Button(f"Leave {seat.name}", Do.LEAVE, seat.id)
    else:
        yield Button(f"Play {seat.name}", Do.TAKE, seat.id, tone=Tone.CALL)
    if holder.is_vacant and not holder.invited:
        yield Button(f"Computer plays {seat.name}", Do.COMPUTER, seat.id)


def open_seats(card: Card) -> list[Button]:
    """A seat that the computer has taken from an absent player is still open to that player."""
    wanted = (holder for holder in card.holders.values() if holder.is_vacant or holder.claimants)
    return [button for holder in wanted for button in seat_buttons(holder)]


def invitations(card: Card) -> list[Button]:
    inviting = (holder for holder in card.holders.values() if holder.users and holder.invited)
    return [Button(f"Join {holder.seat.name}", Do.TAKE, holder.seat.id, tone=Tone.CALL) for holder in inviting]


def campaign_list(cards: Sequence[Card]) -> Screen:
    lines = (
        f"**{plain(label(card))}** in <#{card.channel_id}>, {STATUS_WORDS[card.status]}\n{' · '.join(seat_lines(card))}"
        for card in cards
    )
    return Screen(None, "Campaigns", paragraphs(*lines) or "There are none yet. Open one with `/campaign new`.")


def creation_limits(settings: GuildRecord) -> str:
    people = f"People with the role <@&{settings.creator_role_id}>" if settings.creator_role_id else "Anyone"
    places = listed((f"<#{channel}>" for channel in settings.channel_ids), "or")
    return f"{people} can open a campaign, {f'in {places} or a thread there' if places else 'in any channel'}."


def which_campaign(cards: Sequence[Card], do: Do, argument: str) -> Screen:
    buttons = [Button(label(card), do, argument, campaign_id=card.id) for card in cards]
    lines = (f"{plain(label(card))} in <#{card.channel_id}>" for card in cards)
    tip = "Nothing is saved until you pick. You can also reply to one of my messages about the campaign that you mean."
    return Screen(None, "Which campaign?", paragraphs("\n".join(lines), tip), buttons, tone=Tone.CALL)
