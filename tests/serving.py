"""`kokkai ui` on a free port."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import tenacity


@contextmanager
def serve_ui(command, stop_signal=signal.SIGINT, **options):
    """Yield the UI's URL. `command` starts `kokkai`, and `options` are passed to Popen.

    On exit, wait for the process, and for EOF on any pipe, which its descendants inherit.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    url, command = f"http://127.0.0.1:{port}", [*command, "ui", "--port", str(port)]
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            retry = tenacity.Retrying(wait=lambda _: 1, stop=tenacity.stop_after_delay(300))
            retry(httpx.get, f"{url}/server_info", trust_env=False)
            yield url
            # A terminal sends Ctrl-C to the whole process group; a service manager need not.
            (os.killpg if stop_signal == signal.SIGINT else os.kill)(process.pid, stop_signal)
            process.communicate(timeout=300)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
