"""Deputies, substitutes, teams and dispatches."""

from tests.bot.america_in_arms.turns import GAME, pass_until
from tests.bot.harness.secrecy import audit

MOVE = "move A from Kingston to York"


async def test_being_away_stops_the_clock_in_every_campaign(front):
    await front.deploy(front.add_channel("second"), scenario="1812", name="Second")

    answer = await front.bob.type("away until 20 days")
    await front.idle(days=19)

    assert answer.text.count("The clock of Britain is stopped") == 2
    assert "Bob is away until" in front.lobby
    assert (await front.briefing(front.bob)).holder.misses == 0
    assert "You are back" in await front.bob.press("I am back", answer)
    assert "⏰ Britain: due" in front.lobby


async def test_a_deputy_has_the_seat_and_its_secrets_only_until_the_player_is_back(front):
    deputy = front.olive
    await front.bob.run("away", until="2 days", deputy=deputy.member.user)
    assert "Kingston" in deputy.calls[-1]
    assert (await deputy.type(MOVE)).title == "Draft: not sent yet"
    assert "A deputy gives orders" in await deputy.run("campaign offer-draw")

    await front.bob.type("back")

    assert await front.draft(front.bob) == [MOVE]
    assert "no seat" in await deputy.my_turn()


async def test_a_substitute_inherits_everything_and_the_former_player_keeps_nothing(club):
    await club.begin(game=GAME)
    await club.alice.type("suggest; send")
    await pass_until(club, "The US naval turn")
    await club.bob.type("send III fleet to Bermuda; send")
    await club.bob.type("standing tactic ask")
    await club.idle(hours=30)
    old_call = club.bob.calls[-1]
    await club.bob.type("pass")

    await club.bob.run("campaign leave")
    await club.olive.press("Play Britain", club.reports[-1])

    brief = "\n".join(shown.text for shown in club.olive.seen)
    for part in ("Your goal", "Recent turns", "`pass`", "`tactic ask`", "bound for Bermuda"):
        assert part in brief
    secrets = [line.removeprefix("🔒 ") for line in brief.splitlines() if "Bermuda" in line]
    assert len(secrets) == len(set(secrets))
    seen = len(club.bob.seen)
    assert "no seat" in await club.bob.press("Standing orders", old_call)
    await club.bob.run("log")
    await club.bob.run("map")
    assert not any("Bermuda" in shown for shown in club.bob.seen[seen:])
    assert club.maps(club.bob.screen)[0].scene.secret_of is None


async def test_someone_who_played_the_other_side_needs_consent(front):
    await front.alice.run("campaign leave")
    await front.olive.press("Play United States", front.reports[-1])
    await front.bob.run("campaign leave")

    await front.alice.press("Play Britain", front.reports[-1])
    assert "no seat" in await front.alice.my_turn()
    await front.olive.press("Consent", front.reports[-1])
    assert await front.awaited() == [front.alice]


async def test_a_team_shares_one_draft_and_sees_who_changed_it(front):
    await front.bob.run("campaign invite", user=front.olive.member.user)
    assert front.reports[-1].pinged == [front.olive.id]
    await front.olive.press("Join Britain", front.reports[-1])

    await front.olive.type(MOVE)
    shared = await front.bob.my_turn()

    assert f"`{MOVE}`" in shared
    assert "Olive" in shared
    assert (await front.bob.press("Send")).title == "Orders sent"
    assert "Britain: Bob and Olive" in front.lobby
    await audit(front)


async def test_leaving_the_server_opens_the_seat_before_anything_more_is_sent(front):
    assert not front.bot.intents.members
    front.env.backend.remove_member(front.guild.id, front.alice.id)
    seen = len(front.alice.seen)

    await front.bob.type("pass; send")

    assert "“Alice” is not in the server" in front.reports[-1]
    assert "Play United States" in front.reports[-1].buttons
    assert len(front.alice.seen) == seen


async def test_a_dispatch_reaches_one_seat_as_plain_text_and_stays_in_both_logs(front):
    posts = len(front.posts)
    await front.bob.run("dispatch", side="United States", message="A truce until May, @everyone?")

    assert "Dispatch from Britain to United States: A truce until May" in front.alice.screen
    assert not front.alice.screen.pinged
    assert ["A truce" in await person.run("log") for person in front.people] == [True, True, False]
    assert len(front.posts) == posts
    await audit(front)


async def test_a_referee_reseats_and_changes_the_clock_on_the_record(refereed):
    rex, olive = refereed.rex, refereed.olive
    await rex.rule("seat", side="Britain", action="assign", user=olive.member.user, reason="Bob asked")
    await rex.rule("clock", pace="1 week", policy="hold", reason="The holidays")
    await rex.rule("extend", by="2 days", reason="Olive is new")

    assert await refereed.awaited() == [olive]
    assert "7 days" in refereed.lobby
    rulings = await refereed.bob.run("log", rulings=True)
    assert all(reason in rulings for reason in ("Bob asked", "The holidays", "Olive is new"))


async def test_a_deputy_who_misses_three_deadlines_is_told_so(club):
    await club.begin(scenario="1812", policy="wait")
    await club.alice.run("away", until="20 days", deputy=club.olive.member.user)
    await club.idle(days=9, hours=1)

    assert "so you no longer play United States" in club.olive.screen
    assert club.olive.screen.buttons == []
