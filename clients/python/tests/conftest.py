import os
from pathlib import Path

import pytest

from croupier import Engine

# Ray reads these when it is imported: report nothing, and listen on loopback only.
os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")


@pytest.fixture(autouse=True, scope="session")
def _home(tmp_path_factory):
    os.environ["CROUPIER_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture
def odd_rules():
    """A rule file with all that the built-in ones lack, and awkward names."""
    return Path(__file__).parents[3] / "fixtures/clients/odd-rules.json"


@pytest.fixture
def engine():
    with Engine() as engine:
        yield engine
