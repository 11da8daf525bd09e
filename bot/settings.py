"""Settings, from the environment or from `.env` in the current folder."""

from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

APP = "sealed-orders"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SEALED_ORDERS_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = user_data_path(APP) / "campaigns.sqlite3"
    map_cache: Path = user_cache_path(APP)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_capitals(cls, level: str) -> str:
        return level.upper()

    @field_validator("database", "map_cache")
    @classmethod
    def _with_home(cls, path: Path) -> Path:
        return path.expanduser()
