from pathlib import Path

import pytest

from wikiparsed import config
from wikiparsed.config import Address, Config, load_config
from wikiparsed.errors import UnusableInputError

SAMPLE = "# Café\nrole: worker\nhead: 10.0.0.1:7000\nparsers: 3\nmin_free_gib: 0.5\nstate_dir: /srv/é\n"


def load(folder, content):
    path = folder / "config.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_config(path)


def test_the_option_wins_over_the_variable_and_that_over_the_system_file(tmp_path, monkeypatch):
    monkeypatch.delenv("WIKIPARSED_CONFIG", raising=False)
    monkeypatch.setattr(config, "SYSTEM_CONFIG", tmp_path / "1.yaml")
    assert load_config() == Config()
    for number in (1, 2, 3):
        (tmp_path / f"{number}.yaml").write_text(f"parsers: {number}")
    assert load_config().parsers == 1
    monkeypatch.setenv("WIKIPARSED_CONFIG", str(tmp_path / "2.yaml"))
    assert load_config().parsers == 2
    assert load_config(tmp_path / "3.yaml").parsers == 3


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        "---\n" + SAMPLE.replace("3", '"3"') + "listen:\n",
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    assert load(tmp_path, content) == Config(
        role="worker", head="10.0.0.1:7000", parsers=3, min_free_gib=0.5, state_dir=Path("/srv/é")
    )


def test_relative_paths_start_at_the_file(tmp_path):
    assert load(tmp_path, "state_dir: state").token_path == tmp_path / "state" / "token"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("role: head\nparser: 2", "line 2: unknown key 'parser'; did you mean parsers?"),
        ("colour: red", "unknown key 'colour'; the keys are role, "),
        ("parsers: 1\nparsers: 2", "line 2: parsers is set twice"),
        ("role: boss", "role must be head or worker, not 'boss'"),
        ("parsers: -1", "parsers must be a whole number"),
        ("min_free_gib: 1,5", "min_free_gib must be a number such as"),
        ("min_free_gib: nan", "min_free_gib must be a number such as"),
        ("head: http://a", "head must be an address"),
        ("listen: a:99999", "listen must be an address"),
        ("ports: 20000", "ports must be a range of ports"),
        ("ports: 30000-20000", "ports must be a range of ports"),
        ("state_dir: [a]", "state_dir must be a path, not a list"),
        ("role: worker", "a worker needs the address of its head"),
        ("head: 10.0.0.1", "sets head but no role"),
        ("role=head", "must hold lines of the form"),
        ("role: head\n\tparsers: 2", "line 2: not valid YAML"),
        ("# é".encode("latin-1"), "save it as UTF-8"),
    ],
)
def test_mistakes_are_named(tmp_path, content, message):
    with pytest.raises(UnusableInputError) as raised:
        load(tmp_path, content)
    assert message in str(raised.value)
    assert "\n" not in str(raised.value)


def test_a_named_file_must_exist(tmp_path):
    with pytest.raises(UnusableInputError, match="No such file"):
        load_config(tmp_path / "absent.yaml")


def test_addresses():
    assert Address.parse("head.example") == ("head.example", None)
    assert Address.parse("[::1]:7000") == ("::1", 7000)
