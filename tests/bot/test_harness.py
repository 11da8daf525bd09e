"""The harness's own checks must be able to fail."""

import pytest

from bot.chat import posts, station
from tests.bot.harness import limits
from tests.bot.harness.shown import Upload


def row(*controls):
    return {"components": [{"components": list(controls)}]}


@pytest.mark.parametrize(
    ("breaches", "subject"),
    [
        (limits.of_message({"nonce": "n" * 26}, []), "nonce"),
        (limits.of_message({"embeds": [{"description": "d" * 4000}] * 2}, []), "embeds in all"),
        (limits.of_message({}, [Upload("map.jpg", "a" * 1025, b"")]), "alt text"),
        (limits.of_message(row(*[{"type": 2, "label": "Go", "custom_id": "go"}] * 2), []), "repeated"),
        (limits.of_choices([{"name": "n", "value": "v"}] * 26), "choices"),
        (limits.of_commands([{"name": "order", "description": "d" * 101}]), "description"),
    ],
)
def test_a_broken_limit_is_named(breaches, subject):
    assert subject in next(breaches)


async def test_a_message_that_is_too_long_fails_the_deed(club, monkeypatch):
    monkeypatch.setattr(posts, "pages", lambda text: [text * 9])
    with club.expecting_errors(), pytest.raises(AssertionError):
        await club.olive.type("help")
    assert club.wire.breaches[0].startswith("embeds in all")
    club.wire.breaches.clear()


async def test_drawing_before_acknowledging_fails_the_deed(front, monkeypatch):
    acknowledge, scene = station._acknowledge, front.maps(front.reports[-1])[0].scene

    async def dawdle(*arguments, **options):
        await front.studio.draw(scene)
        return await acknowledge(*arguments, **options)

    monkeypatch.setattr(station, "_acknowledge", dawdle)
    with pytest.raises(AssertionError, match="a map was drawn before"):
        await front.bob.run("status")
    front.wire.breaches.clear()


async def test_an_unexpected_error_in_the_log_fails_the_test(club):
    station.log.error("Oops")
    with pytest.raises(AssertionError, match="Oops"):
        club.check()
    club.errors.lines.clear()
