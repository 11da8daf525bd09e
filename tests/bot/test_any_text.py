"""Whatever people type, and whatever they are called, is read or refused, and never pings, formats or breaks."""

import re
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.actions.typed import interpret
from bot.chat.controls import Press
from bot.screens.screen import Do
from bot.screens.text import plain
from engine.campaigns.choosing import choose_game, choose_options, choose_scenario, choose_seat
from engine.campaigns.library import GAMES, built_in_scenarios, rulebook
from engine.campaigns.referee.reading import read_acts
from engine.campaigns.requests import DeniedError
from engine.campaigns.script import read_script
from engine.core.verify import verify

GAME = GAMES["modified-1812"]
SCENARIO = built_in_scenarios(GAME.id)["1812"]
PHRASES = (
    *("referee", "appeal", "dispatch", "odds", "map", "log", "away", "because", "rollback to", "dice", "order us:"),
    *("force", "result", "seat", "whisper", "battle-size", "no-", "=", ":", ",", "\n", "²", "9" * 30, "-1", "us"),
    *("order:1:2:3:n0=", "{", '{"format": 1}', "send", "remove", "*", "_", "<@1>", "@here", "[a](https://b)", "`"),
)
texts = st.lists(st.sampled_from(PHRASES) | st.text(max_size=8), max_size=5).map(" ".join)
NAME = "@everyone **x** <@1> _y_"
WORDS = "@here <@&1> ||s|| [a](https://example.org) ~~t~~"


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(texts)
def test_every_small_parser_reads_any_text_or_refuses_it(text):
    for read in (
        choose_game,
        lambda name: choose_scenario(GAME, name),
        lambda name: choose_seat(GAME.seats, name),
        lambda options: choose_options(SCENARIO, options),
        lambda lines: read_acts(GAME, lines),
        rulebook(GAME.id).find,
        Press.read,
    ):
        with suppress(DeniedError):
            read(text)
    assert interpret(text)[0] in Do
    assert all(line.text for line in read_script(text))
    assert verify(text).problem
    assert not re.search(r"[*_~|`<\[]|@(?!\u200b)|://", re.sub(r"\\.", "", plain(text), flags=re.DOTALL))


async def test_names_and_words_stay_text_wherever_they_are_shown(club):
    club.alice, rex = club.add_person(NAME), club.add_person(NAME[::-1])
    await club.deploy(referee=rex, scenario="1812", name=WORDS)
    await club.alice.type(WORDS)
    for command, options in (
        ("roll", {"dice": "1d6", "reason": WORDS}),
        ("roll", {"dice": WORDS}),
        ("dispatch", {"side": "britain", "message": WORDS}),
        ("appeal", {"report": 1, "question": WORDS}),
        ("odds", {"attack": WORDS}),
        ("map", {"place": WORDS}),
        ("away", {"until": "3 days"}),
        ("campaign list", {}),
        ("status", {}),
        ("log", {}),
    ):
        await club.alice.run(command, **options)
    await rex.type(f"referee announce {WORDS}")
    await club.bob.my_turn()

    formatted = ("description", "title")  # Discord shows an embed's author and footer as they are.
    parts = [part for shown in club.wire.shown for each in shown.embeds for part in map(each.get, formatted) if part]
    texts = [re.sub("`[^`]*`", "", text) for text in (*parts, *(shown.alert for shown in club.wire.shown))]
    assert sum("everyone" in text for text in texts) > 5 < sum("example.org" in text for text in texts)
    live = ("@everyone", "@here", "**x**", "<@1>", "<@&1>", " _y_", "||s||", "](https://", "~~t~~")
    assert [text for text in texts if any(mark in text for mark in live)] == []
