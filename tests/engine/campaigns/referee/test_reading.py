import pytest

from engine.campaigns.referee.acts import Declare, EditLine, FixDice, Force, GiveOrder, Pause, Rollback, Say
from engine.campaigns.referee.reading import EXAMPLES, read_acts
from engine.campaigns.requests import DeniedError
from engine.core.position import Result
from tests.engine.campaigns.club import WAR


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        (" ; Force ;; pause\n\nresume", [Force(), Pause(paused=True), Pause(paused=False)]),
        ("rollback to report 12, reopen with fresh dice", [Rollback(12, reopen=True, fresh_dice=True)]),
        ("order for Britain: pass; native raised", [GiveOrder("britain", "pass"), EditLine("native raised")]),
        ("dice 6, 3 for us in initiative; dice cancel", [FixDice((6, 3), "us", "initiative"), FixDice(())]),
        ("force; announce: Rest; pause\nforce", [Force(), Say("Rest; pause"), Force()]),
        ("whisper us: Mind: supply; force", [Say("Mind: supply; force", "us")]),
        ("announcement; forced", [EditLine("announcement"), EditLine("forced")]),
        (
            "result britain, Britain wins",
            [Declare(Result(winners=("britain",), reason="The referee gives the victory to Britain"))],
        ),
    ],
)
def test_lines_are_read(text, acts):
    assert read_acts(WAR, text) == acts


@pytest.mark.parametrize("verb", EXAMPLES)
def test_every_example_is_an_act_of_its_own(verb):
    (act,) = read_acts(WAR, EXAMPLES[verb])
    assert not isinstance(act, EditLine)


@pytest.mark.parametrize(
    "text",
    ["rollback", "order us", "force now", "dice 0", "dice ,", "dice 1234567", "announce", "whisper us:", "result"],
)
def test_a_misread_line_is_answered_with_an_example(text):
    with pytest.raises(DeniedError, match="Write it like"):
        read_acts(WAR, text)


def test_a_correction_cannot_ask_for_fresh_dice():
    with pytest.raises(DeniedError, match="never gets new dice"):
        read_acts(WAR, "rollback to 3 fresh")
