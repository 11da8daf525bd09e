"""Describing an internal error without giving away what caused it."""

import traceback


def describe(error: BaseException) -> str:
    """The kinds of error and where they arose. Their messages are left out: those can quote orders or hidden state."""
    lines: list[str] = []
    seen: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in seen:
        seen.append(cause)
        codes = " ".join(
            f"{name}={value}" for name in _HARMLESS if isinstance(value := getattr(cause, name, None), int)
        )
        lines += [*traceback.format_tb(cause.__traceback__), f"{type(cause).__name__} {codes}\n"]
        cause = cause.__cause__ or cause.__context__
    return "".join(lines).rstrip()


_HARMLESS = ("status", "code", "errno", "sqlite_errorcode")
