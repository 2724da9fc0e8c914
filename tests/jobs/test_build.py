"""No store holds rows of two builds."""

import shutil
from contextlib import closing

import pytest

from support.cluster import copy_package
from support.dumps import as_pages
from wikiparsed.actors.parser_process import ParserProcess
from wikiparsed.actors.task import Context, Limits, Task
from wikiparsed.parser.wiki import Site
from wikiparsed.storage import build
from wikiparsed.storage.dump.streams import pack
from wikiparsed.storage.info import Options


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return copy_package(tmp_path_factory.mktemp("package"), rigging="") / "wikiparsed"


@pytest.fixture
def change(package):
    """Changes a file of the copy, until the test ends."""
    before = {}

    def change(name):
        before[name] = (package / name).read_bytes()
        (package / name).unlink()
        (package / name).write_bytes(before[name] + b"\n")

    yield change
    for name, content in before.items():
        (package / name).write_bytes(content)


def test_the_build_covers_all_that_decides_a_row(package, change, monkeypatch):
    builds = {build.installed_build()}
    monkeypatch.setattr(build, "__file__", str(package / "storage" / "build.py"))
    change("storage/release/tables.py")
    shutil.copy(package / "parser" / "wiki.py", package / "parser" / ".wiki.py.swp")
    assert {build.installed_build()} == builds
    for name in [
        "actors/worker.py",
        "storage/dump/xml.py",
        "storage/survey.py",
        "parser/data/languages/en.yaml",
    ]:
        change(name)
        builds.add(build.installed_build())
    version = build.version
    monkeypatch.setattr(build, "version", lambda name: "99" if name == "babel" else version(name))
    assert len(builds | {build.installed_build()}) == 6


def test_after_an_upgrade_neither_an_old_parser_nor_a_new_one_gives_a_row(package, change, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    context = Context(Site(), Options(expand="none"), "", build.parser_build())
    task = Task(context, "parse", 0, pack(list(as_pages({"A": "a"}))))
    with closing(ParserProcess(Limits())) as old:
        assert old.work(task).counts.articles == 1
        change("actors/worker.py")
        with closing(ParserProcess(Limits())) as new:
            for parser in (old, new):
                with pytest.raises(build.BuildChangedError, match="changed during the run"):
                    parser.work(task)
