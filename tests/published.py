"""A published sheet, on a server of the test's own."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer


@contextmanager
def published_sheet(table: bytes) -> Iterator[HTTPServer]:
    """Its `table` can be changed. `fetches` counts the requests to its `address`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.fetches += 1
            self.send_response(200)
            self.end_headers()
            self.wfile.write(server.table)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.table, server.fetches, server.address = table, 0, f"http://127.0.0.1:{server.server_port}/sheet"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
