"""The lobby, and lists of campaigns."""

from collections.abc import Iterator, Sequence

from bot.screens.screen import MY_TURN, Button, Do, Screen, Tone
from bot.screens.text import label, paragraphs, plain, section, who
from engine.campaigns.outlook import Card, GuildRecord, Holder, Status
from engine.core.prose import listed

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


def lobby(card: Card) -> Screen:
    scenario = card.scenario
    options = (
        f"{'On' if key in card.options else 'Off'}: {plain(option.summary)} (`{key}`)"
        for key, option in scenario.options.items()
    )
    text = paragraphs(
        f"{plain(scenario.summary)} {plain(scenario.length)}",
        section("Seats", [*seat_lines(card), referee_line(card)]),
        section("Options" if card.status is Status.LOBBY else "Options at the start", options),
        section("Who sees secrets", [SECRETS]),
        section("Dice", [f"Fixed before play by a hash chain that ends in `{card.chain_end}`."]),
        "Take a seat. The referee starts the campaign when all are filled." if card.status is Status.LOBBY else None,
    )
    title = f"{card.game.title} · {scenario.title} ({STATUS_WORDS[card.status]})"
    if card.status is not Status.LOBBY:
        return Screen(card, title, text, [MY_TURN] if card.status is Status.RUNNING else [], lasting=True)
    buttons = [button for holder in card.holders.values() for button in seat_buttons(holder)]
    return Screen(
        card, title, text, [*buttons, Button("Start", Do.START, tone=Tone.DONE)], tone=Tone.CALL, lasting=True
    )


def seat_lines(card: Card) -> Iterator[str]:
    return (f"{holder.seat.emblem} {holder.seat.name}: {who(card, holder)}" for holder in card.holders.values())


def referee_line(card: Card) -> str:
    names = (plain(card.names[user]) + (" (can see all)" if user in card.sighted else "") for user in card.referees)
    return f"Referee: {listed(names)}"


def seat_buttons(holder: Holder) -> Iterator[Button]:
    seat = holder.seat
    if holder.user_id:
        yield Button(f"Leave {seat.name}", Do.LEAVE, seat.id)
    else:
        yield Button(f"Play {seat.name}", Do.TAKE, seat.id, tone=Tone.CALL)
    if holder.is_vacant:
        yield Button(f"Computer plays {seat.name}", Do.COMPUTER, seat.id)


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
