"""Settings, from the environment or from `.env` in the current folder."""

from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, DotEnvSettingsSource, SettingsConfigDict
from pydantic_settings import PydanticBaseSettingsSource as Source

from engine.campaigns.scenarios.text import encoding_of

APP = "sealed-orders"
ENV_FILES = (Path(".env"), Path(".env.txt"))
"""Notepad adds `.txt` to a name, and Windows hides that."""


def env_file() -> Path | None:
    return next(filter(Path.is_file, ENV_FILES), None)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SEALED_ORDERS_", env_ignore_empty=True, extra="ignore")

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = user_data_path(APP) / "campaigns.sqlite3"
    map_cache: Path = user_cache_path(APP)
    backups_kept: int = Field(default=14, ge=0)
    commands_a_minute: int = Field(default=90, ge=0)
    maps_a_minute: int = Field(default=45, ge=0)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: Source, **sources: Source
    ) -> tuple[Source, ...]:
        file = env_file()
        dotenv = DotEnvSettingsSource(settings_cls, file, encoding_of(file.read_bytes()) if file else None)
        return sources["init_settings"], sources["env_settings"], dotenv

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_capitals(cls, level: str) -> str:
        return level.upper()

    @field_validator("database", "map_cache")
    @classmethod
    def _with_home(cls, path: Path) -> Path:
        if not str(path).isprintable():
            raise ValueError("inside double quotation marks, a backslash is an escape. Leave the marks out")
        return path.expanduser()
