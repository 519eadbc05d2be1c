import threading
from http.server import ThreadingHTTPServer

import pytest

from desktop_agent.core.homes import models_folder
from desktop_agent.llm.library import Library
from tests.llm import tiny

# Found at import, before any fixture moves the home folder.
_REAL_MODEL = Library(models_folder()).path("smollm2-135m")


@pytest.fixture(scope="session")
def real_model():
    assert _REAL_MODEL.is_file(), "installer/test.sh fetches the model that these tests need"
    return _REAL_MODEL


@pytest.fixture
def weights(tmp_path, real_model):
    """A models folder that holds the real small model, and no saved prefixes."""
    folder = tmp_path / "weights"
    folder.mkdir()
    (folder / real_model.name).symlink_to(real_model)
    return folder


@pytest.fixture(scope="session")
def tiny_folder(tmp_path_factory):
    return tiny.write_safetensors_model(tmp_path_factory.mktemp("source") / "tiny")


@pytest.fixture(scope="session")
def tiny_gguf(tmp_path_factory, tiny_folder):
    library = Library(tmp_path_factory.mktemp("tiny"))
    return library.path(library.add(f"{tiny_folder}:Q8_0", "tiny"))


@pytest.fixture
def serve():
    """Starts a server for a handler class on a free local port, and gives its address."""
    servers = []

    def start(handler):
        handler.log_message = lambda *_: None
        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=servers[-1].serve_forever, args=(0.01,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
