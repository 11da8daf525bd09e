import json
import re
from itertools import combinations, islice
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay
from engine.campaigns.simulation import export_of
from engine.core import ledger
from engine.core.commitment import fingerprint
from engine.core.dice import FREE_ROLL, Throw
from engine.core.export import public_rolls
from engine.core.ledger import Dealer
from engine.core.random_player import choose_at_random
from engine.core.verify import Verdict, verify

WAR = GAMES["modified-1812"]


def self_play(submissions=None):
    players = {seat.id: choose_at_random for seat in WAR.seats}
    play = SelfPlay(WAR, built_in_scenarios(WAR.id)["1812"], players, seed=3)
    return play, list(islice(play, submissions))


@pytest.fixture(scope="module")
def short_war():
    play, moments = self_play(14)
    play.dealer.lift_fog(play.dealer.unopened)
    return export_of(play, moments).model_dump_json()


@pytest.fixture(params=[False, True], ids=["careless", "rehashed"])
def problem_in(request):
    """The second forger works out every hash again, and makes the other copies of the dice agree."""
    return lambda file: verify(json.dumps(covered_up(file) if request.param else file)).problem


def covered_up(file):
    head = file["campaign"]
    for entry in file["ledger"]:
        head = entry["hash"] = fingerprint([head, entry["content"]])
    return file | {"head": head, "rolls": [line["roll"] for line in lines(file, "roll")], "reports": []}


def lines(file, kind):
    return [entry["content"] for entry in file["ledger"] if entry["content"]["kind"] == kind]


def places(text, kind):
    """The number and the place in the ledger of each entry of a kind."""
    found = [place for place, entry in enumerate(json.loads(text)["ledger"]) if entry["content"]["kind"] == kind]
    assert len(found) > 1
    return list(enumerate(found, start=1))


def events(file):
    return [event for chapter in file["reports"] for event in chapter["events"]]


def names(problem, name):
    return bool(problem and re.search(rf"\b{name}\b", problem, re.IGNORECASE))


def turn_die(roll, index=0):
    roll["faces"][index] = roll["faces"][index] % roll["sides"] + 1


def other_hex(value):
    return f"{int(value[0], 16) ^ 1:x}{value[1:]}"


def new_dealer():
    return Dealer.for_new_campaign(Random(0).randbytes)


def throw(dealer, key, count=8, rule="battle", secret=False):
    return dealer.roll(Throw(key=key, turn=1, rule=rule, seat="us", count=count, sides=6, secret=secret))


def file_of(dealer, *told):
    dealer.finish()
    return {
        "format": 1,
        "campaign": dealer.ledger.campaign,
        "ledger": [entry.model_dump(mode="json") for entry in dealer.entries],
        "head": dealer.ledger.head,
        "rolls": [roll.model_dump(mode="json") for roll in public_rolls(dealer.entries)],
        "secret_rolls": [record.model_dump(mode="json") for record in dealer.secret_rolls],
        "reports": [{"report": 1, "events": [{"text": text, "rolls": [roll.model_dump()]} for text, roll in told]}],
    }


@pytest.fixture
def refereed():
    """Roll 2 repeats roll 1, roll 3 is partly fixed, and roll 4 follows a void."""
    dealer = new_dealer()
    dealer.salt("pepper")
    throw(dealer, "a")
    dealer.finish()
    throw(dealer, "a")
    dealer.fix([6, 6])
    fixed = throw(dealer, "a", count=10)
    dealer.void([1, 2, 3])
    dealer.fix([1])
    dealer.unfix()
    throw(dealer, "a")
    dealer.seal("us", "move A to Québec")
    return file_of(dealer, (f"Fire: {fixed}.", fixed))


def test_a_whole_war_holds():
    play, moments = self_play()
    state = play.dealer.ledger
    assert verify(export_of(play, moments).model_dump_json()) == Verdict(
        None, (state.chain_end,), state.head, state.public_rolls, state.secret_rolls.total(), state.seals
    )


def test_a_seats_export_during_play_holds():
    file = export_of(*self_play(6)).model_dump(mode="json") | {"secret_rolls": []}
    for chapter in file["reports"]:
        chapter["events"] = [event for event in chapter["events"] if event["audience"]["seats"] == ["us"]]
    verdict = verify(json.dumps(file))
    assert any(roll["secret"] for event in events(file) for roll in event["rolls"])
    assert (verdict.problem, verdict.opened_seals, verdict.unopened_seals) == (None, 0, len(lines(file, "seal")))


def test_fixes_corrections_and_voids_hold(refereed, problem_in):
    verdict = verify(json.dumps(refereed))
    assert (verdict.rolls, verdict.fixed_rolls, verdict.void_rolls, verdict.unopened_seals) == (4, 1, 3, 1)
    assert problem_in(refereed) is None


@pytest.mark.parametrize("seed", range(20))
def test_whatever_a_dealer_does_holds(seed, monkeypatch):
    monkeypatch.setattr(ledger, "CHAIN_LENGTH", 3)
    dealer, chance = new_dealer(), Random(seed)
    deeds = [
        *[lambda: throw(dealer, chance.choice("abc"), chance.randrange(5), secret=chance.random() < 0.3)] * 5,
        lambda: dealer.fix(chance.choices(range(1, 8), k=2), chance.choice([None, "us", "britain"])),
        lambda: dealer.void(number + 1 for number in range(dealer.ledger.public_rolls) if chance.random() < 0.3),
        lambda: dealer.salt("pepper"),
        lambda: dealer.seal("us", "pass"),
        dealer.unfix,
        dealer.finish,
        dealer.commit_chain,
    ]
    for deed in chance.choices(deeds, k=80):
        deed()
    dealer.lift_fog(dealer.unopened)
    assert verify(json.dumps(file_of(dealer))).problem is None


def test_every_changed_face_is_named(short_war, problem_in):
    for number, place in places(short_war, "roll"):
        for index in range(len(json.loads(short_war)["rolls"][number - 1]["faces"])):
            file = json.loads(short_war)
            turn_die(file["ledger"][place]["content"]["roll"], index)
            assert problem_in(file).startswith(f"Roll {number} was changed: die {index + 1} shows")


@pytest.mark.parametrize(
    ("kind", "field", "noun"),
    [("link", "link", "Link"), ("seal", "digest", "Seal"), ("opening", "nonce", "Seal"), ("opening", "text", "Seal")],
)
def test_every_changed_link_and_seal_is_named(short_war, problem_in, kind, field, noun):
    for number, place in places(short_war, kind):
        file = json.loads(short_war)
        content = file["ledger"][place]["content"]
        content[field] = "pass" if field == "text" else other_hex(content[field])
        assert problem_in(file).startswith(f"{noun} {number} was changed")


@pytest.mark.parametrize(("kind", "noun"), [("roll", "roll"), ("link", "link"), ("seal", "seal"), ("opening", "seal")])
def test_every_dropped_entry_is_named(short_war, problem_in, kind, noun):
    for number, place in places(short_war, kind):
        file = json.loads(short_war)
        if kind == "roll" and number == len(file["rolls"]):
            continue  # It leaves no gap in the numbers, and has the next test to itself.
        del file["ledger"][place]
        assert names(problem_in(file), f"{noun} {number} was (changed or )?dropped")


def test_the_last_roll_cannot_be_dropped_while_anything_repeats_it(short_war):
    number, place = places(short_war, "roll")[-1]
    for witness in "rolls", "reports":
        file = json.loads(short_war)
        del file["ledger"][place]
        assert names(verify(json.dumps(covered_up(file) | {witness: file[witness]})).problem, f"roll {number}")


@pytest.mark.parametrize("kind", ["roll", "link", "seal"])
def test_the_first_of_two_swapped_entries_is_named(short_war, problem_in, kind):
    for (number, one), (later, other) in combinations(places(short_war, kind), 2):
        if later - number in (1, 5):
            file = json.loads(short_war)
            file["ledger"][one], file["ledger"][other] = file["ledger"][other], file["ledger"][one]
            assert names(problem_in(file), f"{kind} {number} was moved")


def test_swapped_openings_break_the_hashes_though_play_may_open_seals_in_any_order(short_war):
    (_, one), (_, other), *_ = places(short_war, "opening")
    file = json.loads(short_war)
    file["ledger"][one], file["ledger"][other] = file["ledger"][other], file["ledger"][one]
    assert "hashes break" in verify(json.dumps(file)).problem
    rehashed = verify(json.dumps(covered_up(file)))
    assert rehashed.problem is None
    assert rehashed.head != file["head"]


def test_the_first_of_several_faults_is_the_one_named(short_war, problem_in):
    file = json.loads(short_war)
    turn_die(lines(file, "roll")[0]["roll"])
    del file["ledger"][places(short_war, "roll")[1][1]]
    assert problem_in(file).startswith("Roll 1 was changed")


def test_no_entry_can_be_dropped_or_trade_places_with_the_next_under_the_same_head(short_war):
    for place in range(len(json.loads(short_war)["ledger"])):
        dropped, swapped = json.loads(short_war), json.loads(short_war)
        del dropped["ledger"][place]
        swapped["ledger"].insert(place - 1 if place else 1, swapped["ledger"].pop(place))
        assert verify(json.dumps(dropped)).problem
        assert verify(json.dumps(swapped)).problem


def test_every_changed_or_dropped_secret_roll_is_named(short_war):
    for place, record in enumerate(json.loads(short_war)["secret_rolls"]):
        changed, dropped = json.loads(short_war), json.loads(short_war)
        changed["secret_rolls"][place]["roll"]["faces"][0] += 1
        del dropped["secret_rolls"][place]
        name = f"secret roll {record['roll']['number']} of {record['roll']['seat']}"
        assert names(verify(json.dumps(changed)).problem, f"{name} was changed")
        assert names(verify(json.dumps(dropped)).problem, f"place {place + 1}")


def test_a_secret_roll_cannot_be_forged_by_listing_it_afresh(short_war):
    changed, dropped = json.loads(short_war), json.loads(short_war)
    turn_die(changed["secret_rolls"][0]["roll"])
    del dropped["secret_rolls"][0]
    for file in changed, dropped:
        lines(file, "secret-key")[0]["secret_rolls"] = [fingerprint(record) for record in file["secret_rolls"]]
        assert names(verify(json.dumps(covered_up(file))).problem, "secret roll 1")


def test_the_secret_key_cannot_be_changed_or_dropped(short_war, problem_in):
    changed, dropped = json.loads(short_war), json.loads(short_war)
    lines(changed, "secret-key")[0]["key"] = "11" * 32
    del dropped["ledger"][-1]
    assert problem_in(changed).startswith("The secret key was changed")
    assert problem_in(dropped).startswith("The secret key was dropped")


@pytest.mark.parametrize(("kind", "victim"), [("void", 4), ("fix", 3), ("unfix", 4), ("salt", 1)])
def test_dice_fail_without_the_entry_that_explains_them(refereed, problem_in, kind, victim):
    del refereed["ledger"][[entry["content"]["kind"] for entry in refereed["ledger"]].index(kind)]
    assert names(problem_in(refereed), f"roll {victim} was changed")


@pytest.mark.parametrize(("number", "index"), [(2, 0), (3, 0), (3, 4), (3, 9)])
def test_kept_and_fixed_faces_are_checked_too(refereed, problem_in, number, index):
    turn_die(lines(refereed, "roll")[number - 1]["roll"], index)
    assert problem_in(refereed).startswith(f"Roll {number} was changed")


@pytest.mark.parametrize("change", [{"fixed": 0}, {"secret": True}, {"sides": 0}, {"sides": 2**40}, {"key": "b"}])
def test_a_roll_cannot_be_dressed_up_as_another(refereed, problem_in, change):
    lines(refereed, "roll")[2]["roll"].update(change)
    assert problem_in(refereed).startswith("Roll 3 was changed")


@pytest.mark.parametrize("spoil", [str.upper, lambda link: link[1:], lambda _: "é"])
def test_a_link_must_be_lower_case_hex(refereed, problem_in, spoil):
    line = lines(refereed, "link")[0]
    line["link"] = spoil(line["link"])
    assert problem_in(refereed).startswith("Link 1 was changed")


def test_a_key_rolled_again_from_a_true_link_is_a_fault():
    first = new_dealer()
    throw(first, "a")
    first.finish()
    forgetful = Dealer(first.ledger, Random(1).randbytes)
    throw(forgetful, "a")
    forgetful.entries[:0] = first.entries
    problem = verify(json.dumps(file_of(forgetful))).problem
    assert problem == "Roll 2 was changed: the same dice fell otherwise before, and were not declared void."


def test_every_copy_of_a_roll_is_held_to_the_ledger(short_war):
    for index, original in enumerate(json.loads(short_war)["rolls"]):
        listed, attached, quoted = (json.loads(short_war) for _ in range(3))
        turn_die(listed["rolls"][index])
        turn_die(next(roll for event in events(attached) for roll in event["rolls"] if roll == original))
        for event in events(quoted):
            event["text"] = event["text"].replace(f"` (#{index + 1})", f" 6` (#{index + 1})")
        for file in listed, attached, quoted:
            assert names(verify(json.dumps(file)).problem, f"roll {index + 1}")


def test_a_report_cannot_misquote_a_seal_or_hide_a_fix(short_war, refereed):
    assert names(verify(short_war.replace("seal 2, `", "seal 2, `0")).problem, "seal 2")
    assert names(verify(json.dumps(refereed).replace(", first 2 set by the referee", "")).problem, "roll 3")


def test_the_working_of_a_free_roll_is_held_to_the_ledger():
    dealer = new_dealer()
    roll = throw(dealer, "free", count=2, rule=FREE_ROLL)
    one, other = roll.faces

    def problem(faces):
        return verify(json.dumps(file_of(dealer, (f"rolls for “[7]”: `2d6 [{faces}]` = 0 (#1)", roll)))).problem

    assert problem(f"{one} {other}") is None
    assert problem(f"{one} 7") == problem(f"{one} {other} 6") == "Report 1 and the ledger disagree about roll 1."


def test_a_changed_head_is_a_fault(refereed):
    assert verify(json.dumps(refereed | {"head": other_hex(refereed["head"])})).problem.startswith("The head")


def test_fields_that_are_not_about_dice_are_ignored(refereed):
    refereed["reports"][0]["undone"] = True
    events(refereed)[0]["style"] = "unheard of"
    assert verify(json.dumps(refereed | {"positions": [{}], "game": 7})).problem is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_export_may_have_been_saved_by_any_editor(refereed, encoding):
    text = json.dumps(refereed, ensure_ascii=False, indent=2)
    assert verify(text.encode(encoding)) == verify("\ufeff" + text) == verify(text)
    assert verify(text).problem is None


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", "null", '{"format": 2}', "{", "[" * 9999, "\ud800", b"\xff\xd8\xff\xe0", b"\0"], ids=len
)
def test_anything_else_is_not_an_export(text):
    assert verify(text).problem.startswith("This is not a campaign's export: ")


@pytest.mark.parametrize("change", [{"ledger": []}, {"ledger": [{"content": {"kind": "?"}}]}, {"rolls": None}])
def test_a_damaged_export_says_where(refereed, change):
    assert f"`{next(iter(change))}" in verify(json.dumps(refereed | change)).problem
