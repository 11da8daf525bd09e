"""A group's own picture, made fit to draw on."""

import base64
import io
import warnings

from PIL import Image, ImageOps

from engine.campaigns.scenarios import limits
from engine.core.backdrop import Backdrop
from engine.core.scenario import Fault, ScenarioError

FORMATS = ("PNG", "JPEG", "WEBP")
LARGEST_KEPT = (1920, 2600)
QUALITY = 88
SIZES = (
    f"Give each side from {limits.SHORTEST_SIDE} to {limits.LONGEST_SIDE:,} pixels, neither over "
    f"{limits.PICTURE_SHAPE} times the other, and {limits.PICTURE_PIXELS // 1_000_000} million pixels in all at most."
)


def read_backdrop(name: str, data: bytes) -> Backdrop:
    """Upright, as a viewer shows it, and without whatever else its file held, such as where a photograph was taken."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as given:
            _require_size(name, *given.size)
            upright = _in_eight_bits(ImageOps.exif_transpose(given)).convert("RGBA")
    except Image.DecompressionBombError:
        raise ScenarioError(Fault(name, f"The picture is far too large. {SIZES}")) from None
    except (OSError, SyntaxError, ValueError):
        raise ScenarioError(Fault(name, "The picture cannot be opened. Save it again as a PNG or a JPEG.")) from None
    size, jpeg = upright.size, io.BytesIO()
    upright.thumbnail(LARGEST_KEPT, Image.Resampling.LANCZOS)
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright)
    paper.save(jpeg, "JPEG", quality=QUALITY)
    return Backdrop(size=size, jpeg=base64.b64encode(jpeg.getvalue()).decode())


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would clip a 16-bit grey scan to white."""
    return image.point(lambda level: level / 256).convert("L") if image.mode.startswith("I") else image


def _require_size(name: str, width: int, height: int) -> None:
    short, long = sorted((width, height))
    fits = short >= limits.SHORTEST_SIDE and long <= min(limits.LONGEST_SIDE, short * limits.PICTURE_SHAPE)
    if not fits or width * height > limits.PICTURE_PIXELS:
        raise ScenarioError(Fault(name, f"The picture is {width:,} by {height:,} pixels. {SIZES}"))
