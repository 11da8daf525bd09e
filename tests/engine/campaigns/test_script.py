import pytest

from engine.campaigns.script import Word, read_script


def texts(message):
    return [line.text for line in read_script(message)]


@pytest.mark.parametrize(
    "message",
    [
        "pass\nsend",
        "pass; send",
        "pass\r\n\r\n  send  \r\n",
        "- pass\n- send",
        "• pass\n* send",
        "+ pass\n+ send",
        "> pass\n> send",
        "1. pass\n2. send",
        "1) pass\n2) send",
        "(1) pass\n(2) send",
        "1.pass\n2.send",
        "---\npass\n---\nsend",
        "```\npass\nsend\n```",
        "```text\npass\nsend\n```",
        "```TXT \r\npass\r\nsend```",
        "```pass\nsend```",
        "```pass```\nsend",
        "`pass` and `send`",
        "“pass”\n**send**",
        "||pass||; __send__",
        "/order orders: pass; send",
        "pass and send",
        "pass, then send it!",
        "pass and then send.",
        "pass & send",
        "pass. send",
        "pass, send",
        "pass\nand send",
        "1. pass\n2. and send",
        "pass and send;",
        "~~build at Erie~~ pass\nsend",
    ],
)
def test_dress_is_dropped_and_orders_are_not(message):
    assert texts(message) == ["pass", "send"]


@pytest.mark.parametrize("line", ["3 infantry to Utica", "Detroit - Amherstburg", "Detroit -> Amherstburg", "A and B"])
def test_an_order_is_kept_as_typed(line):
    assert [(read.text, read.word) for read in read_script(line)] == [(line, Word.ORDER)]


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("SEND!", Word.SEND),
        ("please send my orders", Word.SEND),
        ("Queue it", Word.QUEUE),
        ("Don’t send", Word.UNQUEUE),
        ("start over", Word.CLEAR),
        ("undo", Word.UNDO),
        ("Suggested deployment", Word.SUGGEST),
        ("draft", Word.SHOW),
        ("Standing retreat never", Word.STANDING),
        ("send A to Utica", Word.ORDER),
        ("remove A", Word.ORDER),
        ("remove ²x", Word.ORDER),
    ],
)
def test_words_to_the_draft(line, word):
    assert [read.word for read in read_script(line)] == [word]


@pytest.mark.parametrize("line", ["send?", "queue it?", "clear?", "remove 1?", "pass and send?"])
def test_a_question_is_no_word_to_the_draft(line):
    assert [read.word for read in read_script(line)] == [Word.ORDER]


def test_remove_takes_a_list_of_numbers():
    (line,) = read_script("delete lines 1, 2 and 12")
    assert (line.word, line.numbers) == (Word.REMOVE, (1, 2, 12))


def test_a_message_without_words_has_no_lines():
    assert read_script(" \n```\n```; - ;👍") == []
