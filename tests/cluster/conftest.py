import pytest

from support.cluster import copy_package

# It takes minutes, so it runs only when it is named, as `make faults` does.
collect_ignore = ["test_faults.py"]


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    return copy_package(tmp_path_factory.mktemp("package"))
