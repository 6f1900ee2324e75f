"""What runs in a worker. It imports little, because each process pays for that in memory."""

import multiprocessing
import os
import signal
import threading


def prepare_process() -> None:
    # Ctrl+C reaches every process, but the bot still needs this one while it finishes its work.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # NumPy is not loaded yet. It would start a spinning thread for every core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _end_with_the_bot() -> None:
    """The pool ends its processes only when it is shut down, which a crash does not do."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
