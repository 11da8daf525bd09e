import re
from pathlib import Path

import pytest

from bot.settings import Settings
from tests.bot.command_line import ROOT, empty_home  # noqa: F401

EXAMPLE = (ROOT / ".env.example").read_text()


def test_the_example_lists_every_setting_and_no_other():
    prefix = Settings.model_config["env_prefix"]
    names = {field.validation_alias or f"{prefix}{name}".upper() for name, field in Settings.model_fields.items()}
    assert set(re.findall(r"^(\w+)=", EXAMPLE, re.MULTILINE)) == names


def test_a_plain_copy_of_the_example_means_the_defaults():
    defaults = Settings()
    Path(".env").write_text(EXAMPLE)
    assert Settings() == defaults
    assert defaults.token is None


def test_the_environment_wins_over_the_file(monkeypatch):
    Path(".env").write_text("SEALED_ORDERS_LOG_LEVEL=error")
    assert Settings().log_level == "ERROR"
    monkeypatch.setenv("SEALED_ORDERS_LOG_LEVEL", "warning")
    assert Settings().log_level == "WARNING"


@pytest.mark.parametrize("name", [".env", ".env.txt"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_is_read_and_its_token_is_never_printed(name, encoding, monkeypatch):
    monkeypatch.delenv("SEALED_ORDERS_DATABASE")
    Path(name).write_text("DISCORD_TOKEN = made-up \r\nSEALED_ORDERS_DATABASE=C:\\Users\\René\\new.db\r\n", encoding)
    assert str(Settings().database) == "C:\\Users\\René\\new.db"
    assert Settings().token.get_secret_value() == "made-up"
    assert "made-up" not in repr(Settings())


def test_a_windows_path_that_its_quotation_marks_would_mangle_is_refused(monkeypatch):
    monkeypatch.delenv("SEALED_ORDERS_DATABASE")
    Path(".env").write_text('SEALED_ORDERS_DATABASE="C:\\bots\\new.db"')
    with pytest.raises(ValueError, match="Leave the marks out"):
        Settings()


def test_a_path_may_start_at_home(monkeypatch):
    monkeypatch.setenv("SEALED_ORDERS_DATABASE", "~/wars.sqlite3")
    assert Settings().database == Path.home() / "wars.sqlite3"
