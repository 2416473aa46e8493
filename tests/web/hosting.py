"""A static host for the offline site, on loopback."""

import functools
import http.server
import threading
from contextlib import contextmanager


class Host(http.server.ThreadingHTTPServer):
    """While a file's name is in `failing`, the host cannot give it."""

    request_queue_size = 64
    stopped = False
    failing = ()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, *_):
        """A browser that leaves a page hangs up in the middle of its downloads."""


class Files(http.server.SimpleHTTPRequestHandler):
    # As a real host does, it keeps a connection open for the next file.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def send_head(self):
        if self.server.stopped:
            raise ConnectionAbortedError
        if self.path.endswith(self.server.failing):
            return self.send_error(503)
        return super().send_head()


@contextmanager
def hosted(folder, handler=Files):
    with Host(("127.0.0.1", 0), functools.partial(handler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.stopped = True
            host.shutdown()
