from engine.campaigns import faults

SECRET = "march on Quebec"


def chained_error():
    try:
        try:
            raise OSError(28, SECRET, SECRET)
        except OSError as cause:
            cause.add_note(SECRET)
            raise ExceptionGroup(SECRET, [KeyError(SECRET)]) from cause
    except ExceptionGroup as error:
        error.code = SECRET
        return error


def test_kinds_places_and_numeric_codes_are_told_but_no_message():
    told = faults.describe(chained_error())
    assert SECRET not in told
    assert all(part in told for part in ("ExceptionGroup", "OSError errno=28", "in chained_error"))


def test_errors_that_cause_each_other_are_told_once():
    first, second = KeyError(), ValueError()
    first.__cause__, second.__cause__ = second, first
    assert faults.describe(first).split() == ["KeyError", "ValueError"]
