"""`/odds`: the figure that a draft shows for an attack, and what lies behind it."""

from collections.abc import Sequence
from typing import Any

from bot.screens.drafts import titled
from bot.screens.screen import MY_TURN, Button, Control, Do, Screen, Tone
from bot.screens.text import code, paragraphs, prose
from engine.campaigns.drafting import Problem
from engine.campaigns.outlook import Briefing, Stamp
from engine.core.desk import Desk
from engine.core.odds import Odds

MOST_ANSWERS = 5
NO_ATTACK = (
    "There is no attack to weigh in {}. Give one as you would order it, after `/odds` or `odds`, or put it in your "
    "draft. A move that meets no enemy whom you can see has no odds."
)
NO_CHANGE = "Those orders start no other fight, and leave the odds in your draft as they are."
ONLY_TRIED = "This was only a trial, so your draft has not changed."


def odds(briefing: Briefing, trial: Desk[Any], problems: Sequence[Problem]) -> Screen:
    """`trial` is the briefing's desk with the orders that were asked about. Odds that they leave alone are not told."""
    tried = [order for order in trial.draft if order not in briefing.desk.draft]
    attacks = briefing.game.odds(trial.legal_part())
    known = briefing.game.odds(briefing.desk.legal_part()) if tried or problems else ()
    news = [attack for attack in attacks if attack not in known]
    no_news = NO_CHANGE if attacks else NO_ATTACK.format("those orders" if tried else "your draft")
    text = paragraphs(
        *map(_refusal, problems),
        *_explanations(news),
        None if news or problems else no_news,
        ONLY_TRIED if tried or problems else None,
    )
    moment = Stamp(briefing.stamp.prompt)
    answers = list(dict.fromkeys(answer for problem in problems for answer in problem.answers))[:MOST_ANSWERS]
    controls: list[Control] = [Button(answer, Do.ODDS, answer, moment, Tone.CALL) for answer in answers]
    if tried and not problems:
        controls.append(Button("Add to my draft", Do.ORDER, "; ".join(map(trial.write, tried)), moment, Tone.DONE))
    controls.append(Button("My draft", Do.ORDER, "draft", moment) if briefing.desk.draft else MY_TURN)
    tone = Tone.WARNING if problems else Tone.PLAIN
    return Screen(briefing.card, titled(briefing, "Odds"), text, controls, tone=tone)


def _refusal(problem: Problem) -> str:
    rule = f" (Rule `{problem.rule}`)" if problem.rule else ""
    return f"⚠️ I cannot weigh {code(problem.line)}.\n{prose(problem.text)}{rule}"


def _explanations(attacks: Sequence[Odds]) -> list[str]:
    """An assumption that all the attacks share is told once, at the end."""
    if not attacks:
        return []
    shared = [each for each in attacks[0].assumptions if all(each in attack.assumptions for attack in attacks)]
    told = [
        "\n".join(
            (
                f"🎲 **{prose(attack.headline)}** (Rule `{attack.rule}`)",
                *map(prose, attack.reckoning),
                *(f"• I assume: {prose(each)}" for each in attack.assumptions if each not in shared),
            )
        )
        for attack in attacks
    ]
    return [*told, *(["\n".join(("**I assume**", *(f"• {prose(each)}" for each in shared)))] if shared else [])]
