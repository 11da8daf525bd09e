"""Checks, plays and draws a scenario in a process of its own, which is stopped if it takes too long.

`python -m bot.examiner` reads a scenario's files and writes the verdict, both pickled.
"""

import asyncio
import logging
import pickle
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.campaigns import faults
from engine.campaigns.scenarios import limits
from engine.campaigns.scenarios.bundle import Files
from engine.campaigns.scenarios.loader import load
from engine.campaigns.scenarios.shelf import Upload
from engine.campaigns.scenarios.trial import BreakdownError, Trial, try_out
from engine.core.scenario import Fault, ScenarioError
from render import Picture
from render.base import draw_base
from render.picture import take_picture

log = logging.getLogger(__name__)

MOST_MEMORY = 2048 * limits.MEGABYTE
LONGEST_QUEUE = 5
"""So that the last in it is answered within the 15 minutes that Discord allows."""
TOO_MUCH = "Shorten the calendar, or use fewer places and forces."


@dataclass(frozen=True)
class Examined:
    upload: Upload
    notes: tuple[Fault, ...]
    outcomes: tuple[str, ...]
    maps: dict[str, Picture]
    """As the public would see the first turn, by the name of each picture."""


class Examiner:
    """One scenario at a time, since each takes a core and a few hundred megabytes."""

    def __init__(self, seconds: float = limits.CHECK_SECONDS) -> None:
        self._seconds = seconds
        self._turn = asyncio.Lock()
        self._queue = 0

    async def examine(self, files: Files) -> Examined:
        """Raises `ScenarioError`."""
        if self._queue >= LONGEST_QUEUE:
            raise ScenarioError("I am busy checking other scenarios. Try again in a few minutes.")
        self._queue += 1
        try:
            async with self._turn:
                return await _examined_apart(files, self._seconds)
        finally:
            self._queue -= 1


async def _examined_apart(files: Files, seconds: float) -> Examined:
    """The process starts beside our packages, so that no other `bot` or `data` shadows them."""
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot.examiner", stdin=pipe, stdout=pipe, stderr=pipe, cwd=Path(__file__).parents[1]
    )
    try:
        verdict, trace = await asyncio.wait_for(child.communicate(pickle.dumps(dict(files))), seconds)
    except TimeoutError:
        raise ScenarioError(f"The trial games were not over in {seconds:g} seconds. {TOO_MUCH}") from None
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if trace:
        log.warning("Checking a scenario went wrong\n%s", trace.decode(errors="replace"))
    if child.returncode:
        raise ScenarioError(f"The check stopped before its end, perhaps for want of memory. {TOO_MUCH}")
    examined: Examined | ScenarioError = pickle.loads(verdict)
    if isinstance(examined, ScenarioError):
        raise examined
    return examined


def examined_here(files: Files) -> Examined:
    loaded = load(files, "trial")
    trial = try_out(loaded.game, loaded.scenario)
    return Examined(Upload.of(loaded), loaded.notes, trial.outcomes, _maps(trial))


def _maps(trial: Trial) -> dict[str, Picture]:
    maps = {}
    for opening, ending in zip(trial.opening, trial.ending, strict=True):
        try:
            base = draw_base(opening.chart)
            take_picture(ending, base, ())
            maps[opening.name] = take_picture(opening, base, ())
        except Exception as error:
            advice = "Look for a position, a size or a scale that is far from the others."
            raise BreakdownError(f"The scenario plays, but its map cannot be drawn. {advice}") from error
    return maps


def _limit_this_process() -> None:
    if sys.platform == "linux":
        import os
        import resource

        os.nice(5)
        with suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    _limit_this_process()
    verdict: Examined | ScenarioError
    try:
        verdict = examined_here(pickle.load(sys.stdin.buffer))
    except ScenarioError as refusal:
        verdict = refusal
        sys.stderr.write(faults.describe(refusal) if isinstance(refusal, BreakdownError) else "")
    except Exception as error:
        verdict = ScenarioError("Something in the files is beyond my checks. Undo your changes a few at a time.")
        sys.stderr.write(faults.describe(error))
    pickle.dump(verdict, sys.stdout.buffer)


if __name__ == "__main__":
    from bot import examiner  # Under its own name, by which the other process will look for its classes.

    examiner.main()
