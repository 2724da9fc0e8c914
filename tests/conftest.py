# Workers take files in order, and one of these at the end would leave the others idle.
LONGEST = ("tests/cluster/", "tests/test_scores.py", "tests/jobs/test_run.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))
