"""Random play of any game through the service, with rulings of every kind thrown in."""

import json
from contextlib import suppress

from engine.campaigns import proof, seats
from engine.campaigns.library import built_in_scenarios
from engine.campaigns.referee import rollback
from engine.campaigns.referee.plan import sight_of
from engine.campaigns.requests import DeniedError
from engine.core.edits import edited, editing_desk
from engine.core.random_player import choose_at_random
from tests.conformance.rulings import random_ruling
from tests.engine.campaigns.club import ANN, REFEREE, person


class Mayhem:
    """The first seat's player is a referee too, beside the neutral one."""

    def __init__(self, match, players, chance):
        self.match, self.players, self.chance = match, players, chance

    @classmethod
    async def begin(cls, club, game, chance):
        scenario = built_in_scenarios(game.id)[game.default_scenario]
        players = {seat.id: user for user, seat in enumerate(game.seats_in(scenario, ()), start=ANN)}
        match = await club.started(*players.values(), game=game, scenario=scenario)
        await match.rule(REFEREE, appoint=person(ANN))
        return cls(match, players, chance)

    async def act(self):
        weights = {self.play: 10, self.draft: 2, self.rule: 6, self.correct: 1, self.take_back: 1, self.sit_again: 0.3}
        (action,) = self.chance.choices(list(weights), list(weights.values()))
        await action()

    async def play(self):
        """Unless there is a result, somebody can always send orders."""
        campaign = await self.match.campaign()
        if campaign.record.paused:
            await self.match.rule(REFEREE, "resume")
        elif campaign.position.progress.result:
            await self.match.rule(REFEREE, f"rollback to {await self._point()} reopen")
        else:
            seat = self.chance.choice(campaign.position.awaited)
            await self.match.send(self.players[seat], "\n".join(["clear", *self._orders(campaign, seat)]))

    async def draft(self):
        campaign, seat = await self.match.campaign(), self.chance.choice(list(self.players))
        if campaign.position.decision:
            await self.match.say(self.players[seat], "\n".join(["clear", *self._orders(campaign, seat), "queue"]))

    async def take_back(self):
        for user in self.players.values():
            with suppress(DeniedError):
                await self.match.do(rollback.take_back, user)

    async def sit_again(self):
        """It stirs a new salt into the dice, which must change no face that has been seen."""
        if (await self.match.campaign()).position.decision:
            seat = self.chance.choice(list(self.players))
            await self.match.do(seats.leave, self.players[seat])
            await self.match.do(seats.take, self.players[seat], seat)

    async def rule(self):
        referee = self.chance.choice([REFEREE, ANN])
        text = await self.random_text(referee)
        try:
            await self.match.preview(referee, text)
        except DeniedError:
            return
        if request := await self.match.rule(referee, text, reason=f"whim {await self.match.latest()}"):
            await self._answer(request)

    async def correct(self):
        """A correction that changes nothing ends where it began, except that what it seals again has new numbers."""
        campaign = await self.match.campaign()
        if campaign.position.decision and (point := await self._point()):
            await self.match.rule(REFEREE, f"rollback to {point}")
            assert _without_seal_numbers(await self.match.position()) == _without_seal_numbers(campaign.position.save())

    async def random_text(self, referee):
        chance, campaign = self.chance, await self.match.campaign()
        lines, position = [], campaign.position
        if chance.random() < 0.35:
            report = chance.randint(max(1, campaign.record.reports - 12), campaign.record.reports)
            lines.append(f"rollback to {report} {chance.choice(['', '', 'reopen', 'reopen fresh'])}")
            position = (await self.match.club.service.load_at_report(self.match.id, report)).position
        if position.decision and chance.random() < 0.5:
            lines += self._edits(position, sight_of(campaign.record, referee))
        return "\n".join([*lines, *self._other_acts(campaign, chance.randint(0 if lines else 1, 2))])

    async def _answer(self, request):
        """Consent, a refusal, or silence. Silence would make a waiting result final, and end the run."""
        roll = self.chance.random()
        if roll < 0.15 and (await self.match.campaign()).position.decision:
            await self.match.club.wait(hours=72)
        elif roll < 0.3:
            await self.match.answer(ANN + 1, request, agree=False)
        else:
            for user in list(self.players.values())[1:]:
                await self.match.answer(user, request)

    async def _point(self):
        """One of the timeline's latest reports, but not its last."""
        return self.chance.choice(list(await self.match.look(proof.points))[1:7] or [None])

    def _orders(self, campaign, seat):
        desk = campaign.desk(seat).holding(())
        return [desk.write(order) for order in choose_at_random(desk, self.chance)]

    def _edits(self, position, viewer):
        lines = []
        for edit in random_ruling(position, viewer, self.chance)[0]:
            lines.append(editing_desk(position, viewer).write(edit))
            position = edited(position, viewer, edit)
        return lines

    def _other_acts(self, campaign, count):
        chance, seat = self.chance, self.chance.choice(campaign.position.awaited or list(self.players))
        orders = self._orders(campaign, seat) if campaign.position.decision else []
        choices = [
            "force",
            "\n".join(f"order {seat}: {line}" for line in orders),
            f"dice {chance.randint(1, 6)} {chance.randint(1, 6)}" + chance.choice(["", f" for {seat}"]),
            "resume" if campaign.record.paused else "pause",
            chance.choice(["dice cancel", f"result {seat}", f"whisper {seat}: psst", "announce Hear ye"]),
        ]
        return chance.sample(choices, count)


def _without_seal_numbers(position):
    def without(saved):
        return {key: value for key, value in saved.items() if key not in ("seal", "seals")}

    return json.loads(json.dumps(position), object_hook=without)
