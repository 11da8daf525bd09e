from itertools import pairwise
from random import Random

import pytest

from engine.core import commitment, ledger
from engine.core.dice import FREE_ROLL, Throw
from engine.core.entries import (
    Committed,
    Fixed,
    Opened,
    Published,
    Revealed,
    Rolled,
    Sealed,
    Voided,
    entry_hash,
    roll_fingerprint,
)
from engine.core.ledger import Dealer, Ledger


def new_dealer():
    return Dealer.for_new_campaign(Random(0).randbytes)


def continued(dealer, earlier=()):
    dealer.finish()
    return Dealer(dealer.ledger, Random(1).randbytes, earlier)


def roll(dealer, key="battle", count=12, sides=6, secret=False, rule="battle", seat="us"):
    return dealer.roll(Throw(key=key, turn=1, rule=rule, seat=seat, count=count, sides=sides, secret=secret))


def resolve(dealer, *keys):
    rolls = [roll(dealer, key) for key in keys]
    dealer.finish()
    return rolls


def posted(dealer, kind):
    return [entry.content for entry in dealer.entries if isinstance(entry.content, kind)]


def kinds(dealer):
    return [entry.content.kind for entry in dealer.entries]


def faces_from(source, thrown, salts=()):
    return tuple(commitment.face(source, salts, thrown.key, index, thrown.sides) for index in range(len(thrown.faces)))


def test_a_link_is_published_only_once_used():
    dealer = new_dealer()
    resolve(dealer)
    assert kinds(dealer) == ["commitment"]
    resolve(dealer, "a", "b")
    resolve(dealer)
    assert kinds(dealer) == ["commitment", "roll", "roll", "link"]


def test_each_link_hashes_to_the_one_before():
    dealer = new_dealer()
    for key in "abc":
        resolve(dealer, key)
    chain = [posted(dealer, Committed)[0].chain_end, *(entry.link for entry in posted(dealer, Published))]
    assert [commitment.hashed(later) == earlier for earlier, later in pairwise(chain)] == [True] * 3


def test_anyone_can_work_out_the_faces_from_the_link_and_the_salts():
    dealer = new_dealer()
    dealer.salt("pepper")
    (thrown,) = resolve(dealer, "a")
    dealer.salt("late")
    assert thrown.faces == faces_from(posted(dealer, Published)[0].link, thrown, ["pepper"])
    assert posted(dealer, Rolled) == [Rolled(roll=thrown, salts=1, kept=0)]


def test_a_spent_chain_is_replaced_before_its_dice_are_needed(monkeypatch):
    monkeypatch.setattr(ledger, "CHAIN_LENGTH", 2)
    dealer = new_dealer()
    for key in "abc":
        resolve(dealer, key)
    assert kinds(dealer) == ["commitment", "roll", "link", "roll", "link", "commitment", "roll", "link"]
    old, new = posted(dealer, Committed)
    assert commitment.hashed(posted(dealer, Published)[-1].link) == new.chain_end != old.chain_end


def test_a_new_chain_does_not_orphan_dice_thrown_from_the_old():
    dealer = new_dealer()
    roll(dealer)
    dealer.commit_chain()
    resolve(dealer, "later")
    ends = [entry.chain_end for entry in posted(dealer, Committed)]
    assert [commitment.hashed(entry.link) for entry in posted(dealer, Published)] == ends


def test_each_entry_hashes_the_one_before_across_resolutions():
    first = new_dealer()
    roll(first)
    second = continued(first)
    second.seal("us", "pass")
    head = first.ledger.campaign
    for entry in (*first.entries, *second.entries):
        head = entry_hash(head, entry.content)
        assert entry.hash == head
    assert second.ledger.head == head


def test_a_dealer_that_is_thrown_away_leaves_the_ledger_as_it_was():
    stored = new_dealer().ledger
    before, dealer = stored.model_copy(deep=True), Dealer(stored, Random(1).randbytes)
    dealer.salt("pepper")
    resolve(dealer, "a")
    assert stored == before


def test_a_correction_keeps_its_faces_and_spends_no_link():
    dealer = new_dealer()
    earlier = roll(dealer)
    again = continued(dealer, [earlier])
    assert roll(again).faces == earlier.faces
    assert roll(again, count=3).faces == earlier.faces[:3]
    again.finish()
    assert kinds(again) == ["roll", "roll"]


def test_extra_dice_under_an_old_key_come_from_a_new_link():
    dealer = new_dealer()
    earlier = roll(dealer, count=4)
    again = continued(dealer, [earlier])
    (longer,) = resolve(again, earlier.key)
    (published,) = posted(again, Published)
    assert longer.faces == earlier.faces + faces_from(published.link, longer)[4:]
    assert posted(again, Rolled)[0].kept == 4
    assert published not in posted(dealer, Published)


def test_the_longest_earlier_roll_under_a_key_is_the_one_kept():
    dealer = new_dealer()
    long, short = roll(dealer), roll(dealer, count=2)
    assert roll(continued(dealer, [long, short])).faces == long.faces


def test_another_key_or_another_die_keeps_nothing():
    dealer = new_dealer()
    again = continued(dealer, [roll(dealer)])
    roll(again, key="pursuit")
    roll(again, sides=8)
    assert [record.kept for record in posted(again, Rolled)] == [0, 0]


def test_secret_rolls_are_numbered_apart_and_leave_no_public_trace():
    plain, secretive = new_dealer(), new_dealer()
    resolve(plain, "a")
    numbers = [roll(secretive, key, secret=True).number for key in "xy"]
    secretive.finish()
    resolve(secretive, "a")
    assert secretive.entries == plain.entries
    assert numbers == [record.roll.number for record in secretive.secret_rolls] == [1, 2]


def test_a_seats_secret_numbers_do_not_show_that_another_seat_rolled():
    dealer = new_dealer()
    throws = [
        Throw(key=f"{n}", turn=1, rule="draw", seat=seat, count=1, sides=6, secret=True) for n, seat in enumerate("aba")
    ]
    assert [dealer.roll(throw).number for throw in throws] == [1, 1, 2]


def test_secret_rolls_can_be_checked_once_the_fog_lifts():
    dealer = new_dealer()
    drawn = roll(dealer, secret=True)
    dealer.lift_fog([])
    (revealed,) = posted(dealer, Revealed)
    assert commitment.hashed(revealed.key) == posted(dealer, Committed)[0].secret_key_hash
    assert drawn.faces == faces_from(revealed.key, drawn)


def test_public_entries_hold_no_secret_before_then():
    dealer = new_dealer()
    dealer.seal("us", "move A to York")
    resolve(dealer, "a")
    next_link = commitment.hashed(dealer.ledger.chain_seed, dealer.ledger.links_left - 1)
    secrets = [dealer.ledger.secret_key, dealer.ledger.chain_seed, next_link, dealer.unopened[0].nonce, "York"]
    public = "".join(entry.model_dump_json() for entry in dealer.entries)
    assert [secret for secret in secrets if secret in public] == []


def test_each_seal_has_its_own_nonce_and_opens_with_it():
    dealer = new_dealer()
    seals = [dealer.seal("us", "pass"), dealer.seal("us", "pass")]
    dealer.lift_fog(dealer.unopened)
    openings = posted(dealer, Opened)
    assert [len(bytes.fromhex(nonce)) for nonce in {opening.nonce for opening in openings}] == [16, 16]
    for seal, sealed, opening in zip(seals, posted(dealer, Sealed), openings, strict=True):
        digest = commitment.seal_digest(dealer.ledger.campaign, opening.number, opening.text, opening.nonce)
        assert seal.digest == sealed.digest == digest


def test_lifting_the_fog_binds_the_secret_rolls_of_the_whole_campaign():
    first = new_dealer()
    roll(first, secret=True)
    last = continued(first)
    last.lift_fog([], first.secret_rolls)
    first.lift_fog([])
    assert posted(last, Revealed) == posted(first, Revealed)
    assert posted(last, Revealed)[0].secret_rolls == (roll_fingerprint(first.secret_rolls[0]),)


def test_a_fix_waits_in_the_saved_ledger_and_is_taken_once():
    dealer = new_dealer()
    dealer.fix([6, 5])
    later = Dealer(Ledger.model_validate_json(dealer.ledger.model_dump_json()), Random(1).randbytes)
    assert later.ledger.fixes == posted(dealer, Fixed) == [Fixed(faces=(6, 5))]
    first, second = resolve(later, "a", "b")
    assert first.faces == (6, 5, *faces_from(posted(later, Published)[0].link, first)[2:])
    assert (first.fixed, second.fixed, later.ledger.fixes) == (2, 0, [])


def test_surplus_fixed_faces_are_dropped_and_no_link_is_spent():
    dealer = new_dealer()
    dealer.fix([6, 5, 4])
    assert str(roll(dealer, count=2)) == "`6 5` (#1, set by the referee)"
    dealer.finish()
    assert (kinds(dealer), dealer.ledger.fixes) == (["commitment", "fix", "roll"], [])


def test_a_partly_fixed_roll_says_which_faces_were_set():
    dealer = new_dealer()
    dealer.fix([6, 5])
    thrown = roll(dealer, count=3)
    assert str(thrown) == f"`6 5 {thrown.faces[2]}` (#1, first 2 set by the referee)"


@pytest.mark.parametrize(
    "other", [{"seat": "britain"}, {"rule": "march"}, {"sides": 4}, {"secret": True}, {"count": 0}]
)
def test_a_fix_passes_over_rolls_that_it_does_not_fit(other):
    dealer = new_dealer()
    dealer.fix([1, 5], seat="us", rule="battle")
    assert [roll(dealer, "other", **other).fixed, roll(dealer).fixed] == [0, 2]


def test_a_free_roll_takes_only_a_fix_that_names_it():
    dealer = new_dealer()
    dealer.fix([1])
    dealer.fix([2, 2], rule=FREE_ROLL)
    assert [roll(dealer, key, rule=FREE_ROLL).fixed for key in "ab"] == [2, 0]
    assert dealer.ledger.fixes == [Fixed(faces=(1,))]


def test_fixes_are_taken_oldest_first_until_cancelled():
    dealer = new_dealer()
    for face in 1, 2, 3:
        dealer.fix([face])
    assert [roll(dealer, key, count=1).faces for key in "ab"] == [(1,), (2,)]
    dealer.unfix()
    dealer.unfix()
    assert kinds(dealer)[-2:] == ["roll", "unfix"]
    assert roll(dealer, "c").fixed == 0


def test_fixed_faces_beat_kept_ones_and_stay_marked_through_later_corrections():
    dealer = new_dealer()
    natural = roll(dealer, sides=1000)
    dealer.fix([7, 7])
    corrected = roll(dealer, sides=1000, count=3)
    assert corrected.faces == (7, 7, natural.faces[2])
    again = continued(dealer, [natural, corrected])
    short, long = roll(again, sides=1000, count=1), roll(again, sides=1000)
    assert (short.fixed, long.fixed, long.faces) == (1, 2, (7, 7, *natural.faces[2:]))


def test_a_void_roll_gets_fresh_dice_which_are_then_kept():
    dealer = new_dealer()
    old = roll(dealer)
    dealer.void([old.number])
    fresh = roll(dealer)
    assert fresh.faces != old.faces
    assert (dealer.ledger.void, posted(dealer, Voided)) == ([1], [Voided(numbers=(1,))])
    assert roll(continued(dealer, [old])).faces != old.faces
    assert roll(continued(dealer, [old, fresh])).faces == fresh.faces


def test_voiding_a_corrected_roll_does_not_bring_back_the_roll_that_it_repeated():
    dealer = new_dealer()
    first, repeated = roll(dealer), roll(dealer)
    dealer.void([repeated.number])
    assert first.faces == repeated.faces != roll(dealer).faces


def test_a_blind_draw_is_never_void():
    dealer = new_dealer()
    drawn, public = roll(dealer, "draw", secret=True), roll(dealer)
    dealer.void([public.number])
    dealer.salt("would change a fresh draw")
    assert drawn.number == public.number
    assert roll(dealer, "draw", secret=True).faces == drawn.faces


@pytest.mark.parametrize(("act", "values"), [("fix", []), ("fix", [3, 0]), ("void", [1]), ("void", [0])])
def test_nonsense_never_reaches_the_ledger(act, values):
    dealer = new_dealer()
    with pytest.raises(ValueError, match=act):
        getattr(dealer, act)(values)
    assert kinds(dealer) == ["commitment"]
