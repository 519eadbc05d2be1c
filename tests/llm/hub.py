"""A stand-in for the Hugging Face hub, on loopback."""

import hashlib
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

COMMIT = "c" * 40


@contextmanager
def mock_hub():
    """A hub that holds `repos`, serves `instead` in place of any file's content, and notes each Range asked for.

    While `flowing` is clear, it sends only the first half of a large file.
    """
    state = SimpleNamespace(repos={}, instead=None, ranges=[], flowing=threading.Event())
    state.flowing.set()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            parts = self.path.partition("?")[0].removeprefix("/api/models").strip("/").split("/")
            repo, rest = "/".join(parts[:2]), parts[2:]
            if repo not in state.repos:
                self.reply(403, b"{}")
            elif rest[:1] == ["tree"]:
                self.reply(200, json.dumps([listed(*file) for file in state.repos[repo].items()]).encode())
            elif rest[:1] == ["resolve"]:
                start = int(self.headers.get("Range", "0").removeprefix("bytes=").rstrip("-"))
                state.ranges.append(start)
                self.reply(206 if start else 200, (state.instead or state.repos[repo][rest[2]])[start:])
            else:
                self.reply(200, json.dumps({"id": repo, "sha": COMMIT}).encode())

        def reply(self, status, body):
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            with suppress(OSError):  # The download was cancelled.
                self.wfile.write(body[: len(body) // 2])
                if len(body) > 10**6:
                    state.flowing.wait()
                self.wfile.write(body[len(body) // 2 :])

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{server.server_port}"
        try:
            yield state
        finally:
            state.flowing.set()
            server.shutdown()


def listed(name, data):
    entry = {"type": "file", "path": name, "size": len(data)}
    entry["oid"] = hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()
    if not name.endswith(".json"):
        entry["lfs"] = {"oid": hashlib.sha256(data).hexdigest(), "size": len(data), "pointerSize": 1}
    return entry
