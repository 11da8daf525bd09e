"""The kinds of value in this game's scenarios, with their bounds."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from engine.core.cells import refers_to
from engine.core.prose import listed
from engine.games.america_in_arms.powers import POWERS, Nation

Theatre = Literal["america", "europe"]
Arm = Literal["infantry", "militia", "cavalry"]
Kind = Literal["infantry", "militia", "cavalry", "ship", "bateau"]
"""Of thing that can be built."""
Lie = Literal["clear", "forest", "mountain", "marsh"]
"""Of the land."""
Tenure = Literal["home", "free", "conquered", "neutral"]
European = Literal["britain", "france", "spain", "russia", "prussia", "austria", "turkey"]


def one_of(*nations: Nation) -> BeforeValidator:
    def check(value: object) -> object:
        if value not in nations:
            raise ValueError(f"is not one of the choices. Use {listed((f'`{each}`' for each in nations), 'or')}")
        return value

    return BeforeValidator(check)


def _in_halves(value: float) -> float:
    if (2 * value) % 1:
        raise ValueError("is not a whole number or a half. Round it")
    return value


Major = Annotated[Nation, one_of(*POWERS)]
Paymaster = Annotated[Nation, one_of(*POWERS, Nation.CANADA)]
"""A nation that can have land, troops and a treasury."""

AreaId = Annotated[str, refers_to("areas.csv")]
ZoneId = Annotated[str, refers_to("zones.csv")]
ProvinceId = Annotated[str, refers_to("provinces.csv")]

Gold = Annotated[int, Field(ge=0, le=500)]
Manpower = Annotated[float, Field(ge=0, le=100), AfterValidator(_in_halves)]
Points = Annotated[int, Field(ge=0, le=50)]
"""Political points or victory points."""
Count = Annotated[int, Field(ge=0, le=60)]
Size = Annotated[int, Field(ge=1, le=60)]
Multiple = Annotated[int, Field(ge=1, le=10)]
Modifier = Annotated[int, Field(ge=-10, le=10)]
Limit = Annotated[int, Field(ge=0, le=10)]
"""On a modifier."""
Total = Annotated[int, Field(ge=-30, le=30)]
"""Of a die and its modifiers."""
Face = Annotated[int, Field(ge=0, le=6)]
"""The highest face of a die that succeeds."""
Percent = Annotated[int, Field(ge=0, le=100)]
Morale = Annotated[float, Field(ge=0, le=10)]
Rating = Annotated[int, Field(ge=0, le=9)]
Months = Annotated[int, Field(ge=0, le=200)]
Delay = Annotated[int, Field(ge=1, le=200)]
"""In months."""
MonthOfYear = Annotated[int, Field(ge=1, le=12)]
