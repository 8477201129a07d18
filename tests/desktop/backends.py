"""Backends that a native host started for a test."""

from contextlib import contextmanager, suppress

import psutil

from tests.browser.view import free_port


def backends_of(home):
    """Detached, so known by the test's own home folder and not by their parent."""
    found = []
    for process in psutil.process_iter(["cmdline"]):
        if "--idle-exit" in (process.info["cmdline"] or ()):
            with suppress(psutil.Error):
                if process.cwd().startswith(str(home)):
                    found.append(process)
    return found


def kill_backends(home):
    for process in backends_of(home):
        process.kill()
        with suppress(psutil.TimeoutExpired):  # In a container, nothing may reap it.
            process.wait(1)


@contextmanager
def port_for_backends(home):
    try:
        yield free_port()
    finally:
        kill_backends(home)
