from PIL import Image

from render import memory
from render.geometry import ORIGIN
from render.memory import remembered, weight
from render.sprite import Sprite


def test_weight_counts_every_image_however_it_is_held():
    sprite, mask = Sprite(Image.new("RGBA", (10, 10)), ORIGIN), Image.new("L", (10, 10))
    assert weight({"both": [sprite, (mask, "a word")]}) == 500


def test_all_that_is_remembered_shares_one_budget_and_the_longest_unused_goes_first(monkeypatch):
    monkeypatch.setattr(memory, "_KEPT", memory.LRUCache(2500, weight))
    one, other = (remembered(lambda name: Image.new("L", (100, 10))) for _ in range(2))
    first, second = one("a"), other("a")
    assert first is not second
    assert one("a") is first
    other("b")
    assert one("a") is first
    assert other("a") is not second
