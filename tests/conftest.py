import os

from hypothesis import HealthCheck, settings

os.environ["BINGO_MEMORY_MB"] = "99999"  # pages must not act on the size of the test process

# No deadline, because a first example may compile a kernel.
settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--installed", help="The bingo command of a wheel installed elsewhere.")
