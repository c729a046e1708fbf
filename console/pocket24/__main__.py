"""`python -m pocket24` is the `pocket24` command."""

import sys

from pocket24.cli import main

if __name__ == "__main__":
    sys.exit(main())
