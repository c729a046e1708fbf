"""`pocket24 doctor`: what is wrong with the wiring or the system, and its cure."""

import sys
from argparse import Namespace

from pocket24.config import installed_config
from pocket24.doctor.examination import examine, learn_keypad
from pocket24.doctor.system import System
from pocket24.doctor.terminal import Terminal


def main(args: Namespace) -> int:
    visit = learn_keypad if args.learn else examine
    return visit(System(Terminal(sys.stdin, sys.stdout)), args.config or installed_config())
