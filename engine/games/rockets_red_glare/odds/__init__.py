"""The chance of each fight in a draft. Every piece is public, so only choices have to be supposed."""

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.games.rockets_red_glare.land import drafting
from engine.games.rockets_red_glare.ocean import cruises
from engine.games.rockets_red_glare.odds import ashore, lakes, ocean
from engine.games.rockets_red_glare.view import View


def odds(desk: Desk[View]) -> list[Odds]:
    plan = drafting.plan_of(desk)
    return [*ocean.odds(desk, cruises.voyages(desk)), *lakes.odds(desk, plan), *ashore.odds(desk, plan)]
