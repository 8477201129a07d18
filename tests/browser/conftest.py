import pytest

from tests.browser.chromium import Chromium
from tests.browser.firefox import Firefox
from tests.browser.site import Site
from tests.browser.view import environment_at
from tests.conftest import running_server
from tests.model_server import model_server

BROWSERS = {"chromium": Chromium, "firefox": Firefox}


@pytest.fixture(scope="package")
def site():
    with Site() as served:
        yield served


@pytest.fixture(scope="package")
def models():
    with model_server() as fake:
        yield fake


@pytest.fixture(scope="package")
def server(tmp_path_factory, models):
    environment = environment_at(tmp_path_factory.mktemp("home"), GISTLIGHT_LLM_URL=models.url)
    with running_server(env=environment) as process:
        yield process


@pytest.fixture(scope="package", params=BROWSERS)
def launched(request, tmp_path_factory):
    with BROWSERS[request.param](tmp_path_factory.mktemp("home")) as browser:
        yield browser


@pytest.fixture
def browser(launched, server):
    """Chromium, then Firefox, with default settings and the real backend."""
    launched.configure(port=server.port)
    return launched


@pytest.fixture
def recorder(launched):
    """Stands where the backend would, and keeps what the extension posts."""
    with Site("127.0.0.1") as fake:
        fake.add_json({"name": "gistlight", "version": "0"}, "/v1/health")
        launched.configure(port=fake.port)
        yield fake
