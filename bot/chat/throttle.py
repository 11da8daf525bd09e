"""How fast one user may go. The limits are far above what a person does, and keep a script from slowing others."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.screens.screen import Screen, Tone
from bot.screens.text import paragraphs

MINUTE = timedelta(minutes=1)
KEYSTROKES_A_COMMAND = 10


class Allowance:
    """So many for each user in each minute of the clock, after which all are forgotten. Zero is no limit."""

    def __init__(self, a_minute: int) -> None:
        self.a_minute = a_minute
        self.renews_at: datetime | None = None
        self._spent: dict[int, int] = {}

    def overdraft(self, user_id: int, now: datetime, count: int = 1) -> int:
        """Spends some, and says how far past the limit that has taken the user."""
        if self.renews_at is None or not self.renews_at - MINUTE <= now < self.renews_at:
            self.renews_at, self._spent = now + MINUTE, {}
        self._spent[user_id] = self._spent.get(user_id, 0) + count
        return max(self._spent[user_id] - self.a_minute, 0) if self.a_minute else 0


class Throttle:
    def __init__(self, commands_a_minute: int = 0, maps_a_minute: int = 0) -> None:
        self.commands = Allowance(commands_a_minute)
        self.suggestions = Allowance(commands_a_minute * KEYSTROKES_A_COMMAND)
        self._maps = Allowance(maps_a_minute)

    @property
    def refusal(self) -> Screen:
        text = (
            f"That is more than {self.commands.a_minute} commands in a minute, so I did not take it, and will take no "
            "more for up to a minute. Your draft is safe. Give it again then."
        )
        return Screen(None, "", text, tone=Tone.WARNING, aside=True)

    def rationed(self, screen: Screen, user_id: int, now: datetime) -> Screen:
        """Past the limit on maps, a screen keeps its words and its buttons."""
        if not screen.maps or not self._maps.overdraft(user_id, now, len(screen.maps)):
            return screen
        notice = f"I draw you {self._maps.a_minute} maps a minute at most. Use `/map` in a minute for this one."
        return replace(screen, text=paragraphs(screen.text, notice), maps=())
