"""pocket24 run: the daemon, on real pins."""

import gc
from argparse import Namespace
from contextlib import suppress

# The start makes some 40,000 objects and next to no garbage, so it needs no collection.
_OBJECTS_BETWEEN_COLLECTIONS = 60_000


def main(args: Namespace) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    from pocket24.config import ConfigError, installed_config, load_config, salvage_display
    from pocket24.daemon import run_daemon, show_config_mistake
    from pocket24_drivers.pi import PiBoard
    from pocket24_drivers.ports import HardwareError

    if args.card:
        from pocket24.sd_image.drive import Drive
        from pocket24.sd_image.start import ImageBoot
        from pocket24.store.files import default_state_dir

        card = ImageBoot(Drive(args.card), args.state_dir or default_state_dir())
        return run_daemon(PiBoard(card.config.wiring), card.config, args.state_dir, card)
    path = args.config or installed_config()
    try:
        config = load_config(path)
    except ConfigError as error:
        salvaged = salvage_display(path)
        with suppress(HardwareError):  # With no panel, the line in the log has to do.
            show_config_mistake(PiBoard(salvaged.wiring), salvaged, args.state_dir, error)
        raise
    return run_daemon(PiBoard(config.wiring), config, args.state_dir)
