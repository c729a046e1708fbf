"""What to tell a player who wants Chinese on a computer with no font for it."""

import sys

from pocket24.game.notice import Notice
from pocket24.game.phrase import _

_ON_LINUX = _("To get one, run:\nsudo apt install\nxfonts-wqy")
_ELSEWHERE = _("Add Chinese to this\ncomputer's languages,\nor set font.path.")
NO_FONT = Notice(_("No Chinese font"), _ON_LINUX if sys.platform == "linux" else _ELSEWHERE)
