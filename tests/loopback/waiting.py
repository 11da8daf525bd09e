import asyncio

PATIENCE_SECONDS = 120


async def until(condition):
    """Whatever `condition` gives, once that is true."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (found := condition()):  # noqa: ASYNC110 (it also watches files and other processes)
            await asyncio.sleep(0.02)
    return found
