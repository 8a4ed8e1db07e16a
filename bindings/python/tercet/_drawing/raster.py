"""SVG to PNG and to pixels, through resvg."""

import io
import operator
import tempfile
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from tercet._support.errors import Error
from tercet._support.extras import needing
from tercet._support.types import Background

MAX_PIXELS = 2**26


def _needing_extra() -> AbstractContextManager[None]:
    return needing("images", "pixels and PNG need resvg and Pillow")


class Canvas:
    """An SVG picture at a size in pixels. With no height, it has its own."""

    def __init__(self, svg: str, height: int | None) -> None:
        self._root = ElementTree.fromstring(svg)
        across, down = map(int, self._root.attrib["viewBox"].split()[2:])
        if isinstance(height, bool):
            raise TypeError("height must be an integer, not bool")
        self.height = operator.index(int(self._root.attrib["height"]) if height is None else height)
        if self.height < 1:
            raise Error(f"height is {self.height}, but must be at least 1")
        self.width = max(1, (across * self.height + down // 2) // down)
        if self.width * self.height > MAX_PIXELS:
            raise Error(
                f"a picture of {self.width:,} by {self.height:,} is over the limit of "
                f"{MAX_PIXELS:,} pixels; give a smaller height",
                kind="too-large",
            )
        self._scale = np.array([self.width / across, self.height / down] * 2)

    def scaled(self, boxes: tuple[tuple[int, int, int, int], ...]) -> NDArray[np.int64]:
        """From the units of the viewBox to the nearest pixels."""
        return np.array(np.rint(np.reshape(boxes, (-1, 4)) * self._scale), np.int64)

    def png(self) -> bytes:
        with _needing_extra():
            from PIL import ImageFont
            from resvg_py import svg_to_bytes

        self._root.attrib.update(
            width=str(self.width), height=str(self.height), preserveAspectRatio="none"
        )
        svg = ElementTree.tostring(self._root, "unicode")
        if self._root.find(".//{*}text") is None:
            return svg_to_bytes(svg, skip_system_fonts=True)
        # Pillow's own font, since machines differ in theirs and a container may have none.
        font: Any = ImageFont.load_default(size=10)
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "font.ttf")).write_bytes(font.font_bytes)
            return svg_to_bytes(
                svg,
                skip_system_fonts=True,
                font_files=[str(path)],
                sans_serif_family=font.getname()[0],
            )

    def pixels(self, background: Background) -> NDArray[np.uint8]:
        color = rgb_of(background)
        from PIL import Image

        with Image.open(io.BytesIO(self.png())) as picture:
            ground = Image.new("RGB", picture.size, color)
            ground.paste(picture, mask=picture)
        return np.array(ground)


def rgb_of(background: Background) -> tuple[int, ...]:
    with _needing_extra():
        from PIL import ImageColor

    try:
        color = ImageColor.getrgb(background) if isinstance(background, str) else background
        if len(channels := bytes(list(color))) == 3:
            return tuple(channels)
    except (TypeError, ValueError):
        pass
    raise Error(
        f"background is {background!r}, but must be a color such as 'white', '#14161b' or "
        "(20, 22, 27)"
    )
