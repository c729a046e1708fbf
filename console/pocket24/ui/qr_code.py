"""A QR code on the panel."""

from pocket24.ui.sprite import HEIGHT, Sprite, block, from_art


def qr_code(text: str) -> Sprite:
    """Dark on a lit square as tall as the panel.

    Up to 77 capitals and digits are drawn at two pixels a module, and up to 468 at one.
    """
    import segno

    modules = segno.make_qr(text, error="l").matrix
    scale = 2 if 2 * len(modules) < HEIGHT else 1
    rows = ["".join(".#"[dark] * scale for dark in row) for row in modules for _ in range(scale)]
    margin = (HEIGHT - len(rows)) // 2
    return Sprite(block(HEIGHT, HEIGHT).bits ^ from_art(rows).at(margin, margin), HEIGHT)
