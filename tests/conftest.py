import pytest

pytest_plugins = ["pytester", "tests.pace", "tests.tabletop.rule_mark"]
pytest.register_assert_rewrite("tests.tabletop")


@pytest.fixture(scope="session")
def map_cache(tmp_path_factory, worker_id):
    """One folder of map bases for the whole run, shared by its workers."""
    root = tmp_path_factory.getbasetemp()
    return (root if worker_id == "master" else root.parent) / "map-bases"
