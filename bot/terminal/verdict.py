"""What `verify` prints."""

from engine.core.prose import counted, listed
from engine.core.verify import Verdict


def describe_verdict(verdict: Verdict) -> str:
    """For an export in which everything holds."""
    checked = (
        counted(verdict.rolls, "public roll"),
        counted(verdict.secret_rolls, "secret roll"),
        counted(verdict.opened_seals, "opened seal"),
    )
    remarks = (
        ("Set by the referee", verdict.fixed_rolls, "roll"),
        ("Void", verdict.void_rolls, "roll"),
        ("Not opened yet", verdict.unopened_seals, "seal"),
    )
    return "\n".join(
        (
            f"All hold: {listed(checked)}.",
            *(f"{remark}: {counted(number, noun)}." for remark, number, noun in remarks if number),
            "A file proves only that it agrees with itself, so compare these with the campaign's channel:",
            *(f"Commitment  {end}" for end in verdict.commitments),
            f"Head        {verdict.head}",
        )
    )
