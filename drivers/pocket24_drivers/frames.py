"""A frame is laid out like the panel's RAM. These turn it, and convert it to and from an image."""

from PIL import Image

from pocket24_drivers.ports import BLANK, HEIGHT, PAGES, WIDTH


def upside_down(frame: bytes) -> bytes:
    bits = len(frame) * 8
    return int(f"{int.from_bytes(frame):0{bits}b}"[::-1], 2).to_bytes(len(frame))


def as_image(frame: bytes) -> Image.Image:
    columns = b"".join(frame[x::WIDTH] for x in range(WIDTH))
    sideways = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
    return sideways.transpose(Image.Transpose.TRANSPOSE)


def as_frame(picture: bytes | Image.Image) -> bytes:
    """Raises ValueError for a picture of another size."""
    if not isinstance(picture, Image.Image):
        if len(picture) != len(BLANK):
            raise ValueError(f"A frame is {len(BLANK)} bytes, not {len(picture)}.")
        return bytes(picture)
    if picture.size != (WIDTH, HEIGHT):
        raise ValueError(f"An image is {WIDTH}×{HEIGHT}, not {picture.width}×{picture.height}.")
    columns = picture.convert("1").transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    return b"".join(columns[page::PAGES] for page in range(PAGES))
