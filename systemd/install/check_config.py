"""Exits with the config file's mistake, if it has one, before the service is restarted on it."""

import sys
from pathlib import Path

from pocket24.config import ConfigError, load_config

try:
    load_config(Path(sys.argv[1]))
except ConfigError as error:
    sys.exit(str(error))
