import hashlib
import subprocess
import sys

import pytest
import yaml

from support.dumps import make_run
from support.library import incomplete_run, json_lines, library_run, refusal, succeed
from support.servers import Hub, serving, word_tokenizer
from wikiparsed.errors import UnusableInputError
from wikiparsed.ops.tokens import count_tokens


@pytest.fixture
def hub(tmp_path):
    with serving(Hub()) as site:
        site.models["Qwen/Qwen3-0.6B", "tokenizer.json"] = word_tokenizer()
        site.env = site.environment(tmp_path / "home")
        yield site


@pytest.fixture
def tokenizer(tmp_path):
    (tmp_path / "tokenizer.json").write_bytes(word_tokenizer())
    return str(tmp_path)


def export_text(path, *options, run=None):
    succeed("export", "text", run or library_run(), "-o", path, *options)
    return path


def card_metadata(files):
    return yaml.safe_load(files["README.md"].split(b"---\n")[1])


def test_tokens_are_counted_alike_in_both_formats(tmp_path, tokenizer):
    texts = [row["text"] for row in json_lines(export_text(tmp_path / "t.jsonl").read_text("utf-8"))]
    for path in (tmp_path / "t.jsonl", export_text(tmp_path / "t.parquet")):
        count = count_tokens(path, tokenizer, "text")
        assert (count.documents, count.tokens) == (len(texts), sum(len(text.split()) for text in texts))


def test_tokens_reads_jsonl_as_people_save_it_and_names_a_bad_line(tmp_path, tokenizer):
    path = tmp_path / "t.jsonl"
    path.write_bytes('{"text": "um café"}\r\n\r\n{"text": null}\r\n'.encode("utf-8-sig"))
    assert count_tokens(path, tokenizer, "text").tokens == 2
    with pytest.raises(UnusableInputError, match=r"line 1 .* no text in 'body'"):
        count_tokens(path, tokenizer, "body")
    path.write_text('{"text": "a"}\n{"text": "cut sh')
    with pytest.raises(UnusableInputError, match=r"line 2 .* not JSON"):
        count_tokens(path, tokenizer, "text")
    with pytest.raises(UnusableInputError, match="not readable Parquet"):
        count_tokens(path.rename(tmp_path / "t.parquet"), tokenizer, "text")


def test_an_unknown_tokenizer_is_named(hub):
    line = refusal("tokens", "-", "--tokenizer", "no/such", input="", env=hub.env, status=1)
    assert "could not get the tokenizer no/such" in line


@pytest.mark.parametrize("arguments", [["tokens", "t.jsonl"], ["publish", "release", "--repo", "me/x"]])
def test_without_the_extra_they_say_how_to_install_it(arguments):
    program = (
        "import sys; sys.modules.update(huggingface_hub=None, tokenizers=None)\n"
        "from wikiparsed.ops.cli import main; main()"
    )
    done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.endswith("pip install '.[hub]'\n")


def test_a_release_is_verified_and_sent_whole_without_strays(tmp_path, hub):
    release = tmp_path / "release"
    succeed("export", "release", library_run(), "-o", release)
    files = {
        str(path.relative_to(release)): path.read_bytes() for path in release.rglob("*") if path.is_file()
    }
    (release / "private notes.txt").write_text("mine")
    listing = succeed("publish", release, "--repo", "me/wiki", "--dry-run", env=hub.env).stdout
    assert all(name in listing for name in files)
    assert not hub.requests

    done = succeed("publish", release, "--repo", "wiki", "--private", env=hub.env)
    assert done.stdout == f"{hub.url}/datasets/me/wiki\n"
    del hub.datasets["me/wiki"][".gitattributes"]
    assert (hub.datasets, hub.private, hub.commits) == ({"me/wiki": files}, {"me/wiki"}, 1)

    hub.requests.clear()
    (release / "articles" / "part-00000.parquet").write_bytes(b"damaged")
    assert "does not match" in refusal("publish", release, "--repo", "me/other", env=hub.env, status=1)
    assert not hub.requests


def test_an_existing_dataset_is_replaced_only_when_asked(tmp_path, hub):
    before = {"README.md": b"mine", "data/train.parquet": b"old", "notes.txt": b"mine"}
    hub.datasets["me/wiki"] = dict(before)
    publish = ["publish", export_text(tmp_path / "t.jsonl"), "--repo", "me/wiki"]
    assert "--overwrite" in refusal(*publish, env=hub.env)
    assert "is public" in refusal(*publish, "--overwrite", "--private", env=hub.env)
    assert hub.datasets["me/wiki"] == before
    succeed(*publish, "--overwrite", env=hub.env)
    assert set(hub.datasets["me/wiki"]) == {"README.md", "data/train.jsonl", "notes.txt"}


def test_a_large_upload_resumes_and_appears_whole(tmp_path, hub):
    run, out = make_run(tmp_path, {f"Page {n}": f"Text {n}." for n in range(110)}), tmp_path / "out"
    succeed("export", "text", run, "-o", out, "--shard-mb", 1e-6)
    files = {str(path.relative_to(out)): path.read_bytes() for path in out.rglob("*") if path.is_file()}
    before = {"README.md": b"last month's", "data/gonewiki/part-00000.jsonl.gz": b"old"}
    hub.datasets["me/wiki"], hub.room = dict(before), 60
    publish = ["publish", out, "--repo", "me/wiki", "--overwrite"]
    assert "repeat the command to resume" in refusal(*publish, env=hub.env, status=1)
    assert hub.datasets["me/wiki"] == before

    hub.room = None
    hub.requests.clear()
    succeed(*publish, env=hub.env)
    assert hub.datasets["me/wiki"] == files
    assert 0 < sum(request.method == "PUT" for request in hub.requests) <= 50
    succeed(*publish, env=hub.env)
    assert [pull["status"] for pull in hub.pull_requests] == ["merged", "closed"]


def test_a_folder_of_shards_is_counted_verified_and_sent_with_ones_own_card(tmp_path, hub, tokenizer):
    out, card = export_text(tmp_path / "out", "--format", "jsonl.zst"), tmp_path / "card.md"
    whole = count_tokens(export_text(tmp_path / "t.jsonl.gz"), tokenizer, "text")
    assert (
        count_tokens(out, tokenizer, "text")
        == count_tokens(out / "data" / "enwiki", tokenizer, "text")
        == whole
    )
    card.write_text("Mine.")
    succeed("publish", out, "--repo", "me/wiki", "--card", card, env=hub.env)
    sent = hub.datasets["me/wiki"]
    assert sent["README.md"] == b"Mine."
    for line in sent["checksums.sha256"].decode().splitlines():
        assert hashlib.sha256(sent[line[66:]]).hexdigest() == line[:64]

    shard = out / "data" / "enwiki" / "part-00000.jsonl.zst"
    shard.write_bytes(shard.read_bytes()[:-30])
    assert "does not match" in refusal("publish", out, "--repo", "me/other", env=hub.env, status=1)
    with pytest.raises(UnusableInputError, match="is damaged"):
        count_tokens(out, tokenizer, "text")


def test_a_slice_of_an_incomplete_run_is_refused(tmp_path, hub):
    run, out = incomplete_run(tmp_path), tmp_path / "slice"
    succeed("export", "slice", run, "-o", out, "--category", "Drinks", "--partial")
    assert "--partial" in refusal("publish", out, "--repo", "me/wiki", env=hub.env, status=1)
    assert not hub.datasets


def test_a_changed_or_partial_export_and_a_bad_token_are_refused(tmp_path, hub):
    path = export_text(tmp_path / "t.jsonl", "--partial", run=incomplete_run(tmp_path))
    publish = ["publish", path, "--repo", "me/wiki"]
    assert "--partial" in refusal(*publish, env=hub.env, status=1)
    path.write_bytes(path.read_bytes().partition(b"\n")[2])
    assert "has changed" in refusal(*publish, env=hub.env, status=1)
    (tmp_path / "t.jsonl.receipt").unlink()
    assert "hf auth login" in refusal(*publish, env=hub.env | {"HF_TOKEN": ""})
    assert "token that may write" in refusal(*publish, env=hub.env | {"HF_TOKEN": "hf_wrong"}, status=1)
    assert not hub.datasets
    succeed(*publish, env=hub.env)
    assert card_metadata(hub.datasets["me/wiki"])["license"] == "unknown"
