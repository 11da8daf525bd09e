"""Who takes part."""

from enum import StrEnum


class Nation(StrEnum):
    """Whose counter something is. The first four are major powers; the others act with the power that controls them."""

    US = "us"
    BRITAIN = "britain"
    FRANCE = "france"
    SPAIN = "spain"
    CANADA = "canada"
    NATIVE_STATE = "native-state"

    @property
    def label(self) -> str:
        """The nation as the subject of a sentence."""
        return _WORDS[self][0]

    @property
    def named(self) -> str:
        """The nation inside a sentence."""
        return self.label.replace("The ", "the ")

    @property
    def adjective(self) -> str:
        return _WORDS[self][1]


Power = Nation
"""A nation that is one of `POWERS`. Its value is also the id of its seat."""

POWERS = (Nation.US, Nation.BRITAIN, Nation.FRANCE, Nation.SPAIN)

_WORDS = {
    Nation.US: ("The US", "US"),
    Nation.BRITAIN: ("Britain", "British"),
    Nation.FRANCE: ("France", "French"),
    Nation.SPAIN: ("Spain", "Spanish"),
    Nation.CANADA: ("Canada", "Canadian"),
    Nation.NATIVE_STATE: ("The Native state", "Native state"),
}
