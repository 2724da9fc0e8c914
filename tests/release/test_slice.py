import csv
import json
import shutil

import pytest

from support.dumps import copy_run, ctl, make_run
from support.library import incomplete_run
from support.small_wiki import HOSTILE, ID, read
from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.release import check_release
from wikiparsed.storage.release.slice import Criteria, export_slice


def listing(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))[1:]


@pytest.mark.parametrize(
    ("criteria", "titles"),
    [
        (Criteria(["category:drinks"], 0), ["Coffee", "Tea"]),
        (Criteria(["Drinks"], 1), ["Coffee", "Tea", "Espresso", HOSTILE]),
        (Criteria(["Drinks"], 10**9), ["Coffee", "Tea", "Espresso", "Whisky", HOSTILE]),
        (Criteria(["Spirits", "Seeds"], 0), ["Coffee", "Whisky"]),
        (Criteria(["Food"], 0), []),
        (Criteria(["Drinks"], 5, excluded_categories=["Strong_drinks", "Seeds"]), ["Tea"]),
        (Criteria(["Drinks"], 5, excluded_words=["DRINK"]), ["Coffee", "Tea"]),
        (Criteria(["Drinks"], 0, excluded_cohorts=["music"]), ["Tea"]),
    ],
)
def test_seeds_depth_and_exclusions(run, tmp_path, criteria, titles):
    export_slice(run, tmp_path / "slice", criteria)
    assert [title for (title,) in read(tmp_path / "slice", "documents", "title")] == titles


def test_the_selection_and_audit_sample_stand_beside_the_tables(run, tmp_path):
    bare, out = (
        copy_run(run, tmp_path / "run", "release"),
        tmp_path / "s",
    )
    done = ctl("export", "slice", bare, "-o", out, "--category", "Drinks", "--exclude", "Seeds", "--audit", 2)
    assert done.returncode == 0, done.stderr
    assert read(out, "refs", "page_id") == [(ID["Tea"],), (ID[HOSTILE],)]
    assert listing(out / "categories.csv") == [
        ["Drinks", "0", ""],
        ["Strong drinks", "1", "Drinks"],
        ["Spirits", "2", "Strong drinks"],
    ]
    assert listing(out / "selection.csv")[-1] == [str(ID[HOSTILE]), f"'{HOSTILE}", "1", "Strong drinks"]
    assert len(listing(out / "audit.csv")) == 2
    selection = json.loads((out / "selection.json").read_text())
    assert (selection["criteria"]["depth"], selection["left_out"]) == (2, 1)
    assert check_release(out) == []
    assert ctl("query", out, "SELECT count(*) FROM articles", "--csv").stdout.split()[1] == "4"


def test_a_protected_article_outlives_its_cohort(tmp_path):
    refs = "".join(f"<ref>{{{{cite book|title=Book {n}}}}}</ref>" for n in range(10))
    filed = "Text.[[Category:1999 songs]]"
    pages = {"Cited": refs + filed, "Linked": filed, "Neither": filed} | {
        f"P{n}": "[[Linked]]" for n in range(50)
    }
    export_slice(
        make_run(tmp_path, pages), tmp_path / "s", Criteria(["1999 songs"], excluded_cohorts=["music"])
    )
    assert read(tmp_path / "s", "articles", "title") == [("Cited",), ("Linked",)]


@pytest.mark.parametrize(
    ("criteria", "message"),
    [
        (Criteria(["Drink's"]), "the nearest is 'Drinks'"),
        (Criteria(["Drinks"], excluded_categories=["Seed"]), "the nearest is 'Seeds'"),
        (Criteria(["Drinks"], excluded_categories=["Drinks"]), "both"),
        (Criteria(["Drinks"], excluded_cohorts=["musik"]), "music"),
    ],
)
def test_a_misspelt_name_is_refused(run, tmp_path, criteria, message):
    with pytest.raises(UnusableInputError, match=message):
        export_slice(run, tmp_path / "slice", criteria)
    assert not list(tmp_path.iterdir())


def test_a_slice_never_mixes_with_a_release(run, release, tmp_path):
    out = shutil.copytree(release, tmp_path / "release")
    with pytest.raises(UnusableInputError, match="is a release"):
        export_slice(run, out, Criteria(["Drinks"]), overwrite=True)
    assert check_release(out) == []


def test_the_card_of_a_slice_states_the_licence_and_an_incomplete_run(tmp_path):
    export_slice(incomplete_run(tmp_path), tmp_path / "slice", Criteria(["Drinks"]), partial=True)
    card = (tmp_path / "slice" / "README.md").read_text()
    assert "CC BY-SA" in card
    assert "Partial" in card
