"""Writes PNG and JPEG files a strip at a time, so that memory does not grow with the picture.

A strip is whole rows of red, green and blue bytes. Pillow can only save a whole image; it still does the JPEG coding.
"""

import io
import struct
from collections.abc import Iterable
from typing import BinaryIO

from PIL import Image
from zlib_ng import zlib_ng

# JPEG allows no longer side, and no more 8 by 8 blocks between two restart markers than a strip has.
LONGEST_SIDE = 65_500
STRIP_PIXELS = 3_000_000
JPEG_QUALITY = 88
PNG_EFFORT = 3


def strip_height(width: int) -> int:
    """Rows in every strip but the last: a whole number of JPEG blocks."""
    return max(STRIP_PIXELS // (width + 7) // 8, 1) * 8


def write_png(file: BinaryIO, size: tuple[int, int], strips: Iterable[bytearray]) -> None:
    file.write(b"\x89PNG\r\n\x1a\n")
    _write_chunk(file, b"IHDR", struct.pack(">IIBBBBB", *size, 8, 2, 0, 0, 0))
    # Three times as fast as the standard library's zlib, which would take a third of the time of a render.
    compressor = zlib_ng.compressobj(PNG_EFFORT)
    row_length = 3 * size[0]
    above = bytearray()
    # Most rows of a drawing repeat the row above, which the filter "up" turns into zeros.
    repeated = b"\x02" + bytes(row_length)
    for pixels in strips:
        for start in range(0, len(pixels), row_length):
            row = pixels[start : start + row_length]
            if packed := compressor.compress(repeated if row == above else b"\x00" + row):
                _write_chunk(file, b"IDAT", packed)
            above = row
    _write_chunk(file, b"IDAT", compressor.flush())
    _write_chunk(file, b"IEND", b"")


def write_jpeg(file: BinaryIO, size: tuple[int, int], strips: Iterable[bytearray]) -> None:
    """Each strip is coded as a JPEG of its own with the same tables; restart markers join them into one."""
    width, height = size
    for number, pixels in enumerate(strips):
        buffer, strip = io.BytesIO(), Image.frombytes("RGB", (width, len(pixels) // (3 * width)), pixels)
        strip.save(buffer, "JPEG", quality=JPEG_QUALITY, subsampling="4:4:4")
        coded = buffer.getvalue()
        frame, scan, data = _jpeg_landmarks(coded)
        if number == 0:
            blocks = -(-width // 8) * (strip_height(width) // 8)
            file.write(coded[: frame + 5] + struct.pack(">H", height) + coded[frame + 7 : scan])
            file.write(b"\xff\xdd" + struct.pack(">HH", 4, blocks) + coded[scan:data])
        else:
            file.write(bytes((0xFF, 0xD0 + (number - 1) % 8)))
        file.write(coded[data:-2])
    file.write(b"\xff\xd9")


def _jpeg_landmarks(coded: bytes) -> tuple[int, int, int]:
    """Where the frame header, the scan header and the scan's data begin."""
    starts = {}
    position = 2
    while 0xDA not in starts:
        starts[coded[position + 1]] = position
        position += 2 + int.from_bytes(coded[position + 2 : position + 4])
    return starts[0xC0], starts[0xDA], position


def _write_chunk(file: BinaryIO, kind: bytes, data: bytes) -> None:
    file.write(struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib_ng.crc32(data, zlib_ng.crc32(kind))))
