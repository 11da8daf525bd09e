from itertools import pairwise
from random import Random

from engine.core import commitment, ledger
from engine.core.dice import Throw
from engine.core.entries import Committed, Opened, Published, Revealed, Rolled, Sealed, entry_hash
from engine.core.ledger import Dealer


def new_dealer():
    return Dealer.for_new_campaign(Random(0).randbytes)


def continued(dealer, earlier=()):
    dealer.finish()
    return Dealer(dealer.ledger, Random(1).randbytes, earlier)


def roll(dealer, key="battle", count=12, sides=6, secret=False):
    return dealer.roll(Throw(key=key, turn=1, rule="battle", seat="us", count=count, sides=sides, secret=secret))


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
