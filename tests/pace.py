"""A pytest plugin that keeps the suite quick. Nothing here changes what a test checks."""

import gc
import sqlite3

import pytest

ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
"""At Python's 700, a tenth of the suite's time goes in searching imported modules and recorded games for garbage."""

DURABLE = ("tests/engine/store/", "tests/engine/campaigns/test_transactions.py")
"""The tests that wait for the disk, as the product does."""

SLOW_FILES = ("tests/bot/test_demo.py", "tests/bot/test_whole_campaigns.py")


def pytest_configure():
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Workers take whole groups, the long ones first, so that they share no work and finish together."""
    if not hasattr(config, "workerinput"):
        return
    from engine.campaigns.library import GAMES  # Late, as the process that hands out the work has no use for it.

    groups = {item: _group(item, GAMES) for item in items}
    for item, group in groups.items():
        item.add_marker(pytest.mark.xdist_group(group))
    ranks = {group: rank for rank, group in enumerate((*SLOW_FILES, *GAMES))}
    items.sort(key=lambda item: ranks.get(groups[item], len(ranks)))


def _group(item, games):
    """A game's conformance tests share its playthroughs, and any other test shares what its file has cached.

    A conformance test names its game in its parameters, or else its file does so in `GAME_ID`.
    """
    file, _, name = item.nodeid.partition("::")
    if not file.startswith("tests/conformance/"):
        return file
    return next((game for game in games if game in name), getattr(item.module, "GAME_ID", file))


@pytest.fixture(scope="module", autouse=True)
def _unflushed_databases(request):
    """No test cuts the power, so a commit need not wait for the disk."""
    connect = sqlite3.connect

    def connect_unflushed(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA synchronous=OFF")
        connection.set_authorizer(_keep_unflushed)
        return connection

    with pytest.MonkeyPatch.context() as patch:
        if not request.node.nodeid.startswith(DURABLE):
            patch.setattr(sqlite3, "connect", connect_unflushed)
        yield


def _keep_unflushed(action, name, *_):
    return sqlite3.SQLITE_IGNORE if (action, name) == (sqlite3.SQLITE_PRAGMA, "synchronous") else sqlite3.SQLITE_OK
