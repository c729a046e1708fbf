"""The console beside a hobbyist's loop, on the real clock. It takes about 20 minutes."""

from figures import publish
from growth import history, memory
from idling import processor
from responsiveness import countdown, keys, slow_keys

if __name__ == "__main__":
    publish(__doc__, [keys, slow_keys, countdown, processor, memory, history])
