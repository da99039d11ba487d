"""`fasteval landlord` in a process of its own."""

import signal
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "fasteval", "landlord"]


@contextmanager
def running_command(*options, descriptors=None):
    """Give the process and the first line that it prints."""

    def prepare():
        import resource

        # A shell's background jobs, and those under nohup, inherit these as ignored.
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        if descriptors:
            resource.setrlimit(resource.RLIMIT_NOFILE, (descriptors, descriptors))

    with subprocess.Popen(
        [*COMMAND, "--port", "0", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=prepare,
    ) as server:
        try:
            yield server, server.stdout.readline()
        finally:
            server.kill()
