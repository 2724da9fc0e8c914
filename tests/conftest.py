# Workers take files in order, and one of these at the end would leave the others idle.
LONGEST_FIRST = [
    "tests/cluster/test_one_host.py",
    "tests/cluster/test_workers.py",
    "tests/test_scores.py",
    "tests/parser/test_markdown_readers.py",
    "tests/jobs/test_run.py",
    "tests/test_docs.py",
    "tests/release/test_folder.py",
]


def pytest_collection_modifyitems(items):
    places = {file: place for place, file in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: places.get(item.nodeid.partition("::")[0], len(places)))
