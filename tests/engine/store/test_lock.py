import pytest

from engine.campaigns.service import DatabaseInUseError, exclusive


def test_a_database_has_one_holder_by_any_of_its_names(tmp_path):
    database, link = tmp_path / "new" / "club.sqlite3", tmp_path / "link.sqlite3"
    link.symlink_to(database)
    with exclusive(database), exclusive(database.with_name("other.sqlite3")):
        for name in (database, link):
            with pytest.raises(DatabaseInUseError, match="Stop that one first"), exclusive(name):
                pass


def test_a_holder_that_fails_lets_go(tmp_path):
    with pytest.raises(KeyError), exclusive(tmp_path / "club.sqlite3"):
        raise KeyError
    with exclusive(tmp_path / "club.sqlite3"):
        assert not (tmp_path / "club.sqlite3").exists()
