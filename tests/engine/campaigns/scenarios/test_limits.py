import base64
import io
import struct
import zipfile

import pytest
from PIL import Image

from engine.campaigns.scenarios import limits
from engine.campaigns.scenarios.bundle import from_zip, zipped
from engine.campaigns.scenarios.pictures import read_backdrop
from engine.core.scenario import ScenarioError
from tests.engine.campaigns.scenarios.drafts import Draft, picture

SETTINGS = {"scenario.toml": b""}
ORIENTATION, QUARTER_TURN, MAKER = 0x0112, 6, 0x010F


def archive(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return data.getvalue()


def kept(backdrop):
    return Image.open(io.BytesIO(base64.b64decode(backdrop.jpeg)))


@pytest.mark.parametrize(
    ("files", "refusal"),
    [
        (lambda: SETTINGS | {"../towns.csv": b""}, "leads out of it"),
        (lambda: SETTINGS | {"ours\\..\\..\\towns.csv": b""}, "leads out of it"),
        (lambda: SETTINGS | {"/towns.csv": b""}, "leads out of it"),
        (lambda: SETTINGS | {"C:\\towns.csv": b""}, "leads out of it"),
        (lambda: SETTINGS | {"map.png": bytes(limits.UNPACKED_BYTES + 1)}, "more than 20 MB"),
        (lambda: SETTINGS | {"towns.csv": bytes(limits.TEXT_BYTES + 1)}, "“towns.csv” is over 1 MB"),
        (lambda: SETTINGS | {f"{number}.csv": b"" for number in range(limits.FILES)}, "more than 200 files"),
        (lambda: SETTINGS | {"towns.csv": b"", "TOWNS.txt": b""}, "Two files would both be “towns.csv”"),
        (lambda: {"a/scenario.toml": b"", "b/scenario.toml": b""}, "Zip one scenario at a time"),
        (lambda: {"towns.csv": b""}, "There is no scenario.toml"),
    ],
)
def test_a_zip_is_refused_for_what_it_lists(files, refusal):
    with pytest.raises(ScenarioError, match=refusal):
        from_zip(archive(files()))


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (lambda: bytes(limits.UPLOAD_BYTES + 1), "9 MB at most"),
        (lambda: b"Rar!\x1a\x07", "not a zip file"),
        (lambda: zipped(Draft().files, "ours")[:-100], "damaged"),
        (lambda: archive(SETTINGS, zipfile.ZIP_BZIP2), "ordinary zip"),
    ],
)
def test_what_is_no_ordinary_zip_is_refused(data, refusal):
    with pytest.raises(ScenarioError, match=refusal):
        from_zip(data())


def test_a_member_that_is_larger_than_it_claims_is_not_unpacked():
    size = 5 * limits.MEGABYTE
    data = archive({"scenario.toml": bytes(size)}).replace(struct.pack("<I", size), struct.pack("<I", 10))
    with pytest.raises(ScenarioError, match="damaged"):
        from_zip(data)


def test_too_many_rows_or_columns_are_refused():
    draft = Draft()
    assert "401 rows, and the most is 400" in draft.write("roads.csv", "from,to\n" + "erie,york\n" * 401).faults()[0]
    assert "more than 100 columns" in draft.write("roads.csv", "from,to" + ",more" * 99).faults()[0]


@pytest.mark.parametrize("size", [(399, 500), (8001, 4000), (400, 1201), (7000, 7000), (20_000, 20_000)])
def test_a_picture_of_the_wrong_size_is_refused(size):
    with pytest.raises(ScenarioError, match=r"map\.png: The picture is .* Give each side from 400 to 8,000 pixels"):
        read_backdrop("map.png", picture(size, mode="1", compress_level=1))


@pytest.mark.parametrize("data", [b"", b"<svg/>", picture(kind="GIF"), picture()[:200]], ids=range(4))
def test_a_picture_that_cannot_be_opened_is_refused(data):
    with pytest.raises(ScenarioError, match="Save it again as a PNG or a JPEG"):
        read_backdrop("map.png", data)


def test_a_photograph_is_set_upright_and_shrunk_and_loses_its_tags():
    exif = Image.Exif()
    exif.update({ORIENTATION: QUARTER_TURN, MAKER: "A phone"})
    backdrop = read_backdrop("map.jpg", picture((1000, 2400), "JPEG", exif=exif))
    assert (backdrop.size, kept(backdrop).size, dict(kept(backdrop).getexif())) == ((2400, 1000), (1920, 800), {})


def test_what_is_transparent_becomes_white():
    assert kept(read_backdrop("map.png", picture(mode="RGBA"))).getpixel((5, 5)) == (255, 255, 255)
