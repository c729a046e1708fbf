"""What the SD image does before the game. On a usual day it imports next to nothing."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pocket24.config import ConfigError
from pocket24.game.notice import Notice
from pocket24.game.phrase import Phrase, _
from pocket24.runtime.journal import log
from pocket24.sd_image.drive import CONFIG_NAME, Drive
from pocket24.sd_image.drive_config import BoardFor, read_config
from pocket24_drivers.pi import PiBoard

if TYPE_CHECKING:
    from pocket24.scenes.base import Move
    from pocket24.scenes.navigation import Later
    from pocket24.scenes.session import Session

# Beside the saves. The boot leaves the first when it has had to make their partition anew.
REMADE, SETTLED = "remade", "backups-settled"
OFF_SECONDS_ON_A_BATTERY = 15 * 60
LOST = Notice(_("Saves lost"), _("The SD card was damaged, so I began again."))


class ImageBoot:
    """Make it before the saves are opened. `notices` are for the player, before the title."""

    def __init__(self, drive: Drive, state_dir: Path, board_for: BoardFor = PiBoard) -> None:
        self._drive, self._state_dir, self._settled = drive, state_dir, state_dir / SETTLED
        self.notices: list[Notice] = []
        self.config, mistake = read_config(drive.config_file(), board_for)
        self._has_mistake = bool(mistake)
        if mistake:
            log(f"{CONFIG_NAME}: {ConfigError(mistake)} Play goes on all the same.")
            self.notices.append(Notice(_("Mend {0}", CONFIG_NAME), Phrase("{0}", (mistake,))))
        with suppress(OSError):
            (state_dir / REMADE).unlink()
            self.notices.append(LOST)
        if not self._settled.exists() and drive.backups():
            from pocket24.sd_image.backups import restore_if_fresh

            is_remade = LOST in self.notices
            notice = restore_if_fresh(drive, state_dir, self._settled, is_remade=is_remade)
            self.notices.append(notice)

    def announce(self, session: "Session", then: "Later") -> "Move":
        if not self.notices:
            return then()
        from pocket24.sd_image.bulletin import announce, in_chinese

        notices = list(self.notices)
        # A builder edits the config before the first start, when no language has been chosen.
        if self._has_mistake and not session.settings.language and session.can_show("zh-Hans"):
            notices.insert(1, in_chinese(notices[0]))
        return announce(notices, then)

    def off_ms(self, session: "Session") -> int:
        """Asked each time, as the hardware test can find a gauge while the console runs."""
        by_default = session.battery.gauge and "idle.off_seconds" not in self.config.given
        return 1000 * (OFF_SECONDS_ON_A_BATTERY if by_default else self.config.idle.off_seconds)

    def back_up(self) -> Notice:
        from pocket24.sd_image.backups import make_backup

        return make_backup(self._drive, self._state_dir, self._settled)

    def note_erasure(self, player: int) -> Notice | None:
        from pocket24.sd_image.backups import note_erasure

        return note_erasure(self._drive, player)
