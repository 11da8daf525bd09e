"""Checking `scenario.toml`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import BaseModel

from engine.campaigns.scenarios.complaints import closest, complaint, likeliest
from engine.campaigns.scenarios.mending import KEY, Path, Snag, Values, mended, replaced, snags, value_at
from engine.campaigns.scenarios.sources import Source, built_in
from engine.core.cells import UNKNOWN, Register
from engine.core.game import AnyGame
from engine.core.prose import listed, quoted
from engine.core.scenario import SETTINGS, Fault, Headline


@dataclass
class Settings:
    """Whatever is at fault has a stand-in, so that the checks which follow can still be made."""

    usual: Values
    """Those of the game's default scenario."""
    headline: Values = field(default_factory=dict)
    sections: Values = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    is_whole: bool = True
    """False if something at fault has no stand-in."""


def read_settings(game: AnyGame, source: Source, register: Register) -> Settings:
    given, usual = source.all_settings, built_in(game.id, game.default_scenario).all_settings
    settings = Settings(usual)
    top = {key: value for key, value in given.items() if key in Headline.model_fields}
    settings.headline = _checked(settings, (), Headline, top, usual, register)
    settings.faults += _missing_dials(settings, usual)
    names = [section.name for section in game.sections]
    missing = [name for name in (*Headline.model_fields, *names) if name not in given]
    strays = {key: closest(key, missing) for key in given if key not in top and key not in names}
    settings.faults += (_stray((key,), meant, usual) for key, meant in strays.items())
    for section in game.sections:
        values = given.get(section.name, {})
        if not isinstance(values, dict) or (not values and snags(section.model, {}, None)):
            if section.name not in strays.values():
                text = f"The section [{section.name}] is missing. Copy it from an export."
                settings.faults.append(section.fault("", text))
            settings.is_whole, values = False, None
        if values is not None:
            standard = usual.get(section.name, {})
            settings.sections[section.name] = _checked(
                settings, (section.name,), section.model, values, standard, register
            )
    return settings


def _checked(
    settings: Settings, place: Path, model: type[BaseModel], given: Values, usual: Values, register: Register
) -> Values:
    values, found = mended(model, given, register)
    strays = {snag.path: _meant(snag.path, values, usual) for snag in found if snag.error["type"] == "extra_forbidden"}
    for snag in found:
        path = (*place, *snag.path)
        if snag.path in strays:
            settings.faults.append(_stray(path, strays[snag.path], settings.usual))
        elif not snag.is_missing:
            settings.faults.append(_fault(path, complaint(value_at(values, snag.path), snag.error)))
        elif not any(stray[:-1] == snag.path[:-1] and meant == snag.path[-1] for stray, meant in strays.items()):
            settings.faults.append(_fault(path, f"It is missing. Add it{_example(usual, snag.path)}."))
    for snag in filter(lambda snag: snag.path, found):
        with suppress(LookupError, TypeError):
            values = replaced(values, snag.path, _stand_in(snag, usual))
    settings.is_whole &= not (found and snags(model, values, register))
    return values


def _stand_in(snag: Snag, usual: Values) -> object:
    if snag.error["type"] == "extra_forbidden" or snag.path[-1] == KEY:
        return None
    if snag.error["type"] == UNKNOWN:
        context = snag.error["ctx"]
        return likeliest(context["value"], context["known"]) or next(iter(context["known"]), None)
    return value_at(usual, snag.path)


def _meant(path: Path, given: Values, usual: Values) -> str | None:
    with suppress(LookupError, TypeError):
        ours, theirs = value_at(usual, path[:-1]), value_at(given, path[:-1])
        if isinstance(ours, dict) and isinstance(theirs, dict):
            return closest(str(path[-1]), ours.keys() - theirs.keys()) or closest(str(path[-1]), ours)
    return None


def _example(usual: Values, path: Path) -> str:
    with suppress(LookupError, TypeError):
        if isinstance(value := value_at(usual, path), int | float | str):
            written = f'"{value}"' if isinstance(value, str) else str(value).lower()
            return f", as in `{path[-1]} = {written}`"
    return ", as an export has it"


def _missing_dials(settings: Settings, usual: Values) -> Iterator[Fault]:
    for dial in usual.get("dials", {}).keys() - settings.headline.get("dials", {}).keys():
        settings.is_whole = False
        yield _fault(("dials", dial), "The rules need this number. Copy its section from an export.")


def _stray(path: Path, meant: str | None, usual: Values) -> Fault:
    homes = [f"[{name}]" for name, section in usual.items() if isinstance(section, dict) and path[-1] in section]
    advice = f"Put it under {listed(homes, 'or')}." if homes else "Remove it, or compare it with an export."
    advice = f"Did you mean `{meant}`?" if meant else advice
    return _fault(path, f"There is no setting {quoted(str(path[-1]), 40)} here. {advice}")


def _fault(path: Path, text: str) -> Fault:
    return Fault(SETTINGS, text, column=".".join(str(step)[:40] for step in path if step != KEY))
