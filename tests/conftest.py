import signal

import pytest
from hypothesis import HealthCheck, settings

from conformance.cli import main

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=150, derandomize=True, **_COMMON)
settings.register_profile("long", max_examples=5000, **_COMMON)
settings.load_profile("quick")
# A shell starts its background jobs with SIGINT ignored, and some tests press Ctrl-C.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """The tutorial takes minutes. If it came last, the other workers would wait for it."""
    items.sort(key=lambda item: item.path.name != "test_tutorials.py")


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, and returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    # Tests run side by side already, and each further worker takes seconds to start.
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0}, raising=False)

    def run(*words):
        return main(list(map(str, words))), *capsys.readouterr()

    return run
