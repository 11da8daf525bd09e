"""What pydantic finds wrong with a value, in a referee's words."""

import re
from collections.abc import Iterable, Mapping

from pydantic_core import ErrorDetails
from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from engine.campaigns.scenarios import limits
from engine.core.cells import MOST_WORDS, PICTURES, UNKNOWN, UNTYPEABLE, slug
from engine.core.prose import listed, quoted

LEAST_LIKENESS = 0.66
SHORTEST_ABBREVIATION = 3
MOST_EXAMPLES = 8

TOO_LARGE, AMBIGUOUS = "too_large", "ambiguous"

_WHOLE, _NUMBER = "is not a whole number. Give one in digits", "is not a number. Give one in digits, as in 3 or 1.5"
_LIST = "should be a list, as in `[1, 2]`"
_GROUP = "should be a group of settings in `{{ }}`. Compare it with an export"
_WORDING = {
    **dict.fromkeys(("int_parsing", "int_from_float", "int_type"), _WHOLE),
    **dict.fromkeys(("float_parsing", "float_type", "finite_number"), _NUMBER),
    **dict.fromkeys(("bool_parsing", "bool_type"), "is neither yes nor no. Give one of those"),
    **dict.fromkeys(("tuple_type", "list_type", "frozen_set_type"), _LIST),
    **dict.fromkeys(("dict_type", "model_type"), _GROUP),
    **dict.fromkeys((TOO_LARGE, "int_parsing_size"), f"is out of range. Keep numbers within {limits.NUMBER:,} of 0"),
    "string_type": "should be text. Put it in quotation marks",
    "greater_than": "is too small. Give more than {gt:g}",
    "greater_than_equal": "is too small. Give {ge:g} or more",
    "less_than": "is too large. Give less than {lt:g}",
    "less_than_equal": "is too large. Give {le:g} or less",
    "string_too_short": "is empty. Fill it in",
    "string_too_long": "is too long. Use {max_length} letters at most",
    "too_short": "has too few values. Give {min_length} at least",
    "too_long": "has too many values. Give {max_length} at most",
    "missing": "has too few values. Compare it with an export",
    "value_error": "{error}",
    UNTYPEABLE: f"could not be typed in an order. Use up to {MOST_WORDS} words, with no comma, `&`, `+` or `and`",
    AMBIGUOUS: "could mean {one} or {other}. Write the one that you mean",
}


def complaint(value: object, error: ErrorDetails) -> str:
    """`value` is the cell or the setting, of which the error may concern one part."""
    context = error.get("ctx", {})
    if error["type"] == UNKNOWN:
        return _unknown(context["value"], context["files"], context["known"], context["also"])
    if error["type"] in ("enum", "literal_error"):
        options = [option.strip("'") for option in re.split(r", | or ", context["expected"])]
        return f"{_shown(error['input'])} is not one of the choices. {_choices(str(error['input']), options)}"
    wording = _WORDING.get(error["type"], "is not in the right form. Compare it with an export")
    is_part = wording in (_WHOLE, _NUMBER) and isinstance(value, str) and isinstance(error["loc"][-1], int)
    advice = " A cell of several is written as in an export." if is_part else ""
    return f"{_shown(value)} {wording.format(**context).removesuffix('.')}.{advice}"


def closest(word: str, options: Iterable[str]) -> str | None:
    """The option that a word is a slip for, or an abbreviation of."""
    known, typed = {slug(option): option for option in options}, slug(word[:80])
    scorer = DamerauLevenshtein.normalized_similarity
    if found := process.extractOne(typed, list(known), scorer=scorer, score_cutoff=LEAST_LIKENESS):
        return known[found[0]]
    longer = [option for bare, option in known.items() if bare.startswith(typed) or bare.endswith(f"-{typed}")]
    return longer[0] if len(longer) == 1 and len(typed) >= SHORTEST_ABBREVIATION else None


def likeliest(value: str, known: Mapping[str, str]) -> str | None:
    """The id that a reference was probably meant to be. One number is no hint of another."""
    ids = {name: key for key, name in known.items()} | {key: key for key in known if not key.isdigit()}
    return ids[found] if (found := closest(value, (name for name in ids if not name.isdigit()))) else None


def _unknown(value: str, files: str, known: Mapping[str, str], also: tuple[str, ...]) -> str:
    if files == PICTURES:
        return f"There is no picture {_shown(value)}. Put it beside scenario.toml, as a PNG, JPEG or WebP file."
    if (meant := likeliest(value, known)) in also:
        return f"{_shown(value)} is not one of the choices. Did you mean `{meant}`?"
    if meant:
        return f"{_shown(value)} is not in {files}. Did you mean {known[meant]}? If not, add it there."
    offered = list(known.values() if len(known) <= MOST_EXAMPLES else also)
    examples = f", or use {listed(offered, 'or')}" if offered else ", or give the name or id of one of its rows"
    return f"{_shown(value)} is not in {files}. Add it there{examples}."


def _choices(value: str, options: list[str]) -> str:
    meant = closest(value, options)
    return f"Did you mean `{meant}`?" if meant else f"Use {listed((f'`{option}`' for option in options), 'or')}."


def _shown(value: object) -> str:
    return "It" if isinstance(value, dict | list) or value == "" else quoted(str(value), 60)
