"""The Chinese font, which a machine may lack."""

from pathlib import Path

import pytest

from pocket24.config import Font

FONT = Font().path
needs_font = pytest.mark.skipif(not Path(FONT).exists(), reason="needs Debian's xfonts-wqy")
