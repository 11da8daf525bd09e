"""Base classes for everything that is saved or loaded."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Mutable state. An unknown field is an error, so a save never loses data in silence."""

    model_config = ConfigDict(extra="forbid")


class Frozen(BaseModel):
    """An immutable value."""

    model_config = ConfigDict(extra="forbid", frozen=True)
