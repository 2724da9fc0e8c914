"""The compiled parser gives what its source gives, and the package installs without it."""

import copy
import inspect
import os
import pickle
import shutil
import subprocess
import sys
import zipfile

import pytest

from support.cluster import copy_package
from support.shared import DUMPS, ROOT, needs_shared
from wikiparsed import Wiki, parse_article
from wikiparsed.storage.build import is_compiled
from wikiparsed.storage.store import Store

needs_compiled = pytest.mark.skipif(not is_compiled(), reason="the parser is not compiled")
CTL = ["-c", "from wikiparsed.ops.cli import main; main()"]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return copy_package(tmp_path_factory.mktemp("source"), rigging="")


def run_python(paths, *arguments):
    """Python looks in these folders first."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
    command = [sys.executable, "-P", *map(str, arguments)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done


def python(paths, *arguments):
    return run_python(paths, *arguments).stdout.splitlines()


@needs_compiled
def test_both_are_one_build_and_the_source_says_that_it_is_not_compiled(source):
    compiled, plain = run_python([], *CTL, "--version"), run_python([source], *CTL, "--version")
    assert compiled.stdout == plain.stdout
    assert compiled.stderr == ""
    assert "not compiled" in plain.stderr


@needs_compiled
def test_odd_pages_give_the_same_records_and_views(source):
    program = ["-m", "support.odd_pages", 1, 3000]
    compiled, plain = python([ROOT / "tests"], *program), python([ROOT / "tests", source], *program)
    assert len(plain) > 6000
    assert [pair for pair in zip(compiled, plain, strict=True) if pair[0] != pair[1]][:5] == []


@needs_compiled
@needs_shared
@pytest.mark.parametrize(
    ("dump", "expand"), [("enwiki-modern", "reader"), ("papwiki", "reader"), ("enwiki-lua", "all")]
)
def test_a_dump_gives_the_same_digest(source, tmp_path, dump, expand):
    digests = set()
    for name, paths in {"compiled": [], "plain": [source]}.items():
        options = ["-o", tmp_path / name, "--expand", expand, "--no-release"]
        python(paths, *CTL, "run", DUMPS / f"{dump}.xml.bz2", *options)
        with Store(tmp_path / name) as store:
            digests.add(store.digest())
    assert len(digests) == 1


def test_the_api_can_be_inspected_copied_and_sent_to_another_process():
    assert parse_article.__doc__
    assert "title" in inspect.signature(parse_article).parameters
    wiki, page = Wiki("pt"), "A[[Categoria:B]]<ref>{{citar web|título=C|url=http://d.example}}</ref>"
    article = parse_article(page, wiki=wiki)
    parse, sent, views = pickle.loads(pickle.dumps((parse_article, wiki, [article, article.claims])))
    assert parse(page, wiki=sent) == parse(page, wiki=copy.deepcopy(wiki)) == article
    assert views == [article, article.claims]


def test_python_that_is_started_in_the_checkout_finds_the_parser():
    program = "import wikiparsed; print(wikiparsed.parse_article(\"''A''\").text)"
    assert python([ROOT], "-c", program) == ["A"]


@pytest.mark.parametrize(
    ("variables", "name"),
    [({"CC": "no-such-compiler"}, "*.whl"), ({"WIKIPARSED_COMPILE": "0"}, "*-py3-none-any.whl")],
)
def test_a_wheel_is_built_and_works_with_no_compiler(tmp_path, variables, name):
    checkout = tmp_path / "checkout"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".*", "build", "dist", "tests", "*run"))
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--no-index", "."]
    subprocess.run(build, cwd=checkout, env=os.environ | variables, capture_output=True, check=True)
    [wheel] = checkout.glob(name)
    with zipfile.ZipFile(wheel) as archive:
        assert [file for file in archive.namelist() if file.endswith(".so")] == []
        archive.extractall(tmp_path / "installed")
    summary = python(
        [tmp_path / "installed"], *CTL, "run", ROOT / "demo" / "wiki.xml", "-o", tmp_path / "run"
    )
    assert "state     complete" in summary
