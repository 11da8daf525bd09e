"""The real bot in a simulated Discord. Tests reach simcord only through this package, by the `club` fixture."""

import pytest

pytest.register_assert_rewrite("tests.bot.harness.club", "tests.bot.harness.person", "tests.bot.harness.shown")
