import json
import os
import re
import shutil
import subprocess
import unicodedata
import zipfile
from collections import Counter
from pathlib import Path, PureWindowsPath

import pytest

from support.library import (
    ARTICLES,
    AWKWARD_TITLES,
    incomplete_run,
    json_lines,
    library_run,
    names_in,
    refusal,
    succeed,
)
from support.readers import needs_pandoc
from wikiparsed import ArticleProfile, WikiparsedError, open_run
from wikiparsed.storage.exports import names
from wikiparsed.storage.exports.markdown import export_markdown
from wikiparsed.storage.exports.selection import Selection, select


def export(folder, profile=ArticleProfile.CORPUS, overwrite=False, **asked):
    source = select(library_run(), Selection(include_disambiguation=True, **asked))
    export_markdown(source, folder, profile, overwrite=overwrite)
    return index(folder)


def index(folder):
    return {entry["title"]: entry for entry in json_lines((folder / "index.jsonl").read_text("utf-8"))}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_article_is_a_file_as_the_api_gives_it(tmp_path):
    succeed("export", "markdown", library_run(), "-o", tmp_path / "md")
    entries = index(tmp_path / "md")
    assert list(entries) == ARTICLES
    assert names_in(tmp_path) == ["md"]
    assert names_in(tmp_path / "md") == [
        "articles",
        "categories",
        "citations",
        "export.json",
        "index.jsonl",
    ]
    with open_run(library_run()) as run:
        for title, entry in entries.items():
            assert (tmp_path / "md" / entry["path"]).read_text("utf-8") == run.article(title).serialize()
    cited = json.loads((tmp_path / "md" / entries["Coffee"]["citations"]).read_text("utf-8"))
    assert {item["title"] for item in cited} == {"Beans", "Ports I"}


@pytest.mark.parametrize("folder_size", [2000, 2])
def test_a_category_has_its_page_and_links_to_its_articles(tmp_path, monkeypatch, folder_size):
    monkeypatch.setattr(names, "FOLDER_SIZE", folder_size)
    entries = export(tmp_path)
    pages = {path.name.partition("~")[0]: path for path in (tmp_path / "categories").rglob("*.md")}
    assert set(pages) == {"Drinks", "Plants", "Unused", "1815_births"}
    drinks = pages["Drinks"].read_text("utf-8")
    assert "Things to drink." in drinks
    links = {
        title: (pages["Drinks"].parent / to).resolve()
        for title, to in re.findall(r"- \[(.*)]\((.*)\)", drinks)
    }
    assert links == {title: (tmp_path / entries[title]["path"]).resolve() for title in ("Coffee", "Tea")}


def test_a_filtered_export_holds_only_its_own_categories(tmp_path):
    assert list(export(tmp_path, titles=frozenset(["Coffee"]))) == ["Coffee"]
    [category] = (tmp_path / "categories").iterdir()
    assert "Things to drink." in category.read_text("utf-8")


def test_names_are_safe_and_distinct_on_any_file_system():
    titles = [
        *AWKWARD_TITLES,
        "..",
        ".",
        "a.",
        "a ",
        "a:b",
        "\u202eb",
        "é",
        "e\u0301",
        "x" * 254 + "1",
        "x" * 254 + "2",
    ]
    stems = [names.file_stem(title, 0, 0) for title in titles]
    assert len({unicodedata.normalize("NFD", stem).casefold() for stem in stems}) == len(titles)
    for stem in stems:
        assert re.fullmatch(r"\w[\w+,\u0301-]*~[0-9a-f]{16}", stem)
        assert len(stem.encode()) < 140
        assert PureWindowsPath(f"{stem}.md").stem.upper() not in ("CON", "NUL")


def test_folders_stay_small():
    assert [names.folder_depth(files) for files in (900, 100_000, 8_500_000)] == [0, 1, 2]
    folders = Counter(Path(names.file_stem(f"List of {n}", n, 1)).parent for n in range(10_000))
    assert len(folders) == 256
    assert max(folders.values()) < 100


def test_a_repeat_writes_only_what_is_missing(tmp_path):
    entries = export(tmp_path)
    whole, kept = contents(tmp_path), (tmp_path / entries["Tea"]["path"]).stat().st_ino
    (tmp_path / entries["Coffee"]["path"]).unlink()
    (tmp_path / entries["Tea"]["citations"]).write_text("")
    (tmp_path / "index.jsonl").unlink()
    shutil.rmtree(tmp_path / "categories")
    export(tmp_path)
    assert contents(tmp_path) == whole
    assert (tmp_path / entries["Tea"]["path"]).stat().st_ino == kept


def test_another_export_needs_overwrite_which_spares_the_users_files(tmp_path):
    export(tmp_path)
    (tmp_path / "articles" / "notes.md").write_text("mine")
    with pytest.raises(WikiparsedError, match="another run, profile or filter"):
        export(tmp_path, ArticleProfile.DOCUMENT)
    [tea] = export(tmp_path, ArticleProfile.DOCUMENT, overwrite=True, min_citations=3).values()
    assert set(names_in(tmp_path / "articles")) == {"notes.md", Path(tea["path"]).name}
    assert "[@" in (tmp_path / tea["path"]).read_text("utf-8")


def test_a_users_folder_is_refused(tmp_path):
    (tmp_path / "thesis.md").touch()
    assert "--overwrite" in refusal("export", "markdown", library_run(), "-o", tmp_path)
    assert names_in(tmp_path) == ["thesis.md"]


@pytest.mark.parametrize(
    ("blocks", "inodes", "message"), [(10, 10**6, "MB are free"), (10**6, 5, "can take 5")]
)
def test_a_small_disk_is_refused_before_anything_is_written(tmp_path, monkeypatch, blocks, inodes, message):
    disk = os.statvfs_result((4096, 4096, 10**7, blocks, blocks, 10**7, inodes, inodes, 0, 255))
    monkeypatch.setattr(os, "statvfs", lambda _: disk)
    with pytest.raises(WikiparsedError, match=message):
        export(tmp_path / "md")
    assert not names_in(tmp_path)


def test_a_partial_export_has_its_aliases(tmp_path):
    succeed("export", "markdown", incomplete_run(tmp_path), "-o", tmp_path / "md", "--partial")
    assert "Joe" in (tmp_path / "md" / index(tmp_path / "md")["Coffee"]["path"]).read_text("utf-8")


@needs_pandoc
def test_pandoc_makes_a_document_with_its_bibliography(tmp_path):
    entry = export(tmp_path, ArticleProfile.DOCUMENT)["Coffee"]
    options = ["--citeproc", "--bibliography", entry["citations"], "--fail-if-warnings", "-o", "coffee.docx"]
    subprocess.run(["pandoc", entry["path"], *options], cwd=tmp_path, check=True)
    document = zipfile.ZipFile(tmp_path / "coffee.docx").read("word/document.xml").decode()
    assert "Yemen" in document
    assert "Beans" in document


def test_a_category_that_is_asked_for_by_title_is_written(tmp_path):
    done = succeed("export", "markdown", library_run(), "-o", tmp_path, "--title", "category:unused")
    [page] = (tmp_path / "categories").iterdir()
    assert "Nothing is here." in page.read_text("utf-8")
    assert "no page was written" not in done.stderr
