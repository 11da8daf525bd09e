from engine.campaigns import lookups, seats
from tests.engine.campaigns.club import ANN, BEN, CAT


async def test_news_is_private_and_stays_until_it_has_been_shown(club, war):
    await war.briefing(ANN)
    shown = await war.briefing(ANN)
    assert shown.is_first
    assert {event.audience.seats for event in shown.news} == {("us",)}
    await lookups.mark_read(club.service, shown)
    after = await war.briefing(ANN)
    assert (after.news, after.is_first) == ((), False)
    assert (await war.briefing(BEN)).news


async def test_news_that_comes_during_a_delivery_stays_unread(club, war):
    await war.say(BEN, "pass; queue")
    shown = await war.briefing(BEN)
    await war.send(ANN, "pass")
    await lookups.mark_read(club.service, shown)
    assert (await war.briefing(BEN)).news[0].text == "Your queued orders were sent: `pass`."


async def test_a_read_back_shows_no_news_and_so_reads_none(club, war):
    unread = (await war.briefing(ANN)).news
    await lookups.mark_read(club.service, (await war.say(ANN, "pass")).briefing)
    assert (await war.briefing(ANN)).news == unread != ()


async def test_a_late_delivery_to_the_last_player_does_not_count_for_the_next(club, war):
    shown = await war.briefing(ANN)
    await war.do(seats.leave, ANN)
    await war.do(seats.take, CAT, "us")
    await lookups.mark_read(club.service, shown)
    assert (await war.briefing(CAT)).news == shown.news
