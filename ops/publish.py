"""Publish a release, or an export with its card, as a dataset on the Hugging Face Hub."""

import glob
import hashlib
import sys
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from huggingface_hub import HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.utils import disable_progress_bars, validate_repo_id  # type: ignore[attr-defined]

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.logs import log
from wikiparsed.ops.hub_errors import HUB_FAILURES, hub_cause
from wikiparsed.storage.database import STORE_FILE
from wikiparsed.storage.exports.card import CARD, bare_card, export_card
from wikiparsed.storage.exports.destination import DATA, FORMATS, file_format
from wikiparsed.storage.exports.reading import read_column
from wikiparsed.storage.exports.receipt import file_sha256, read_receipt, read_receipts, receipt_path
from wikiparsed.storage.release import check_release
from wikiparsed.storage.release.seal import CHECKSUMS, read_facts, release_files
from wikiparsed.storage.release.slice import read_selection

_MESSAGE = "Publish with wikiparsed"
_MADE_BY_THE_HUB = ".gitattributes"
_DATA_ENDINGS = tuple(f".{name}" for name in FORMATS)
# The Hub advises commits of under 100 files. An upload of many gigabytes should keep its progress, too.
_COMMIT_FILES, _COMMIT_BYTES = 100, 5 * 10**9


class Upload(NamedTuple):
    name: str  # in the repository
    content: Path | bytes

    @property
    def size(self) -> int:
        return self.content.stat().st_size if isinstance(self.content, Path) else len(self.content)


def check_name(repo: str) -> None:
    try:
        validate_repo_id(repo)
    except HFValidationError:
        raise UnusableInputError(f"{repo!r} cannot name a dataset; write it as owner/name") from None


def verified_uploads(path: Path, card: Path | None, *, partial: bool) -> list[Upload]:
    """The files to publish. Nothing else that lies beside them is ever sent."""
    if not path.exists():
        raise UnusableInputError(f"{path} does not exist; name a release or an export")
    if (path / STORE_FILE).is_file():
        path /= "release"
    uploads, is_partial = _file(path) if path.is_file() else _folder(path)
    if is_partial and not partial:
        raise WikiparsedError(
            f"{path} is of an incomplete run; finish the run and export it, or add --partial"
        )
    if card:
        if not path.is_file() and not read_receipts(path):
            raise UnusableInputError("--card is for an export; a release's card is under its checksums")
        return [_with_card(upload, card) for upload in uploads]
    return uploads


def _with_card(upload: Upload, card: Path) -> Upload:
    if upload.name == CHECKSUMS and isinstance(upload.content, Path):
        lines = upload.content.read_text("utf-8").splitlines(keepends=True)
        own = f"{file_sha256(card)}  {CARD}\n"
        return Upload(
            CHECKSUMS, "".join(own if line.endswith(f" {CARD}\n") else line for line in lines).encode()
        )
    return Upload(CARD, card) if upload.name == CARD else upload


def publish(uploads: list[Upload], repo: str, *, private: bool, overwrite: bool) -> str:
    """Send the files so that nobody sees half a dataset. Returns its address."""
    if not get_token():
        raise UnusableInputError("there is no Hugging Face token; run `hf auth login`, or set HF_TOKEN")
    if not sys.stderr.isatty():
        disable_progress_bars()
    hub = HfApi(library_name="wikiparsed")
    try:
        repo, present = _open_repository(hub, repo, private)
        if present and not overwrite:
            raise UnusableInputError(
                f"the dataset {repo} already has files; choose another, or add --overwrite"
            )
        outdated = _outdated(present, uploads)
        if (
            len(uploads) + len(outdated) < _COMMIT_FILES
            and sum(each.size for each in uploads) < _COMMIT_BYTES
        ):
            _send(hub, repo, uploads, outdated, None)
        else:
            _send_through_pull_request(hub, repo, uploads, outdated)
    except HUB_FAILURES as error:
        refused = _status(error) in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
        mend = "use a token that may write there" if refused else "repeat the command to resume"
        raise WikiparsedError(f"could not publish {repo} ({hub_cause(error)}); {mend}") from None
    return f"{hub.endpoint}/datasets/{repo}"


def _send(hub: HfApi, repo: str, uploads: list[Upload], outdated: list[str], revision: str | None) -> None:
    """`upload_folder` paces its commits, and sends nothing that the Hub already has."""
    with TemporaryDirectory() as staged:
        for name, content in uploads:
            place = Path(staged, name)
            place.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Path):
                place.symlink_to(content.resolve())
            else:
                place.write_bytes(content)
        hub.upload_folder(
            repo_id=repo,
            repo_type="dataset",
            revision=revision,
            folder_path=staged,
            delete_patterns=list(map(glob.escape, outdated)) or None,
            commit_message=_MESSAGE,
        )


def _send_through_pull_request(hub: HfApi, repo: str, uploads: list[Upload], outdated: list[str]) -> None:
    """The commits gather out of sight, and are merged as one. A repeat finds them by the request's title."""
    title = f"{_MESSAGE} ({_identity(uploads)})"
    unfinished = (
        request
        for request in hub.get_repo_discussions(
            repo, repo_type="dataset", discussion_type="pull_request", author=hub.whoami()["name"]
        )
        if request.title == title and request.status in ("draft", "open")
    )
    request = next(unfinished, None) or hub.create_pull_request(repo, title, repo_type="dataset")
    log.info("uploading to a pull request; if this stops, repeat the command", url=request.url)
    _send(hub, repo, uploads, outdated, request.git_reference)
    events = hub.get_discussion_details(repo, request.num, repo_type="dataset").events
    if not any(event.type == "commit" for event in events):  # the dataset had these very files
        hub.change_discussion_status(repo, request.num, "closed", repo_type="dataset")
        return
    if request.status == "draft":
        hub.change_discussion_status(repo, request.num, "open", repo_type="dataset")
    hub.merge_pull_request(repo, request.num, repo_type="dataset")


def _identity(uploads: list[Upload]) -> str:
    """The names, and the small files, which hold the checksums of the others."""
    found = hashlib.sha256()
    for name, content in uploads:
        found.update(name.encode())
        if name in (CHECKSUMS, CARD):
            found.update(content.read_bytes() if isinstance(content, Path) else content)
    return found.hexdigest()[:16]


def _folder(folder: Path) -> tuple[list[Upload], bool]:
    receipts = read_receipts(folder)
    if problems := check_release(folder):
        more = f" (and {len(problems) - 1} more)" if problems[1:] else ""
        mend = "export it again" if receipts else "make it with `wikiparsectl export release`"
        raise WikiparsedError(f"{problems[0]}{more}; {mend}")
    if receipts and not any(receipt.rows for receipt in receipts):
        raise UnusableInputError(f"{folder} has no rows; export it with fewer filters")
    facts = read_facts(folder) or read_selection(folder)
    uploads = [Upload(name, folder / name) for name in [*release_files(folder), CHECKSUMS]]
    return uploads, bool(facts and facts.partial) or any(receipt.partial for receipt in receipts)


def _file(path: Path) -> tuple[list[Upload], bool]:
    name = f"{DATA}/train.{file_format(path)}"
    receipt = read_receipt(path)
    if receipt and receipt.sha256 != file_sha256(path):
        raise WikiparsedError(
            f"{path} has changed since it was exported; export it again, "
            f"or delete {receipt_path(path)} to publish it as it is"
        )
    rows = receipt.rows if receipt else sum(1 for _ in read_column(path, "text"))
    if not rows:
        raise UnusableInputError(f"{path} has no rows; export it with fewer filters")
    card = export_card([receipt], {receipt.wiki: name}) if receipt else bare_card(name, rows)
    return [Upload(name, path), Upload(CARD, card.encode())], bool(receipt and receipt.partial)


def _open_repository(hub: HfApi, repo: str, private: bool) -> tuple[str, list[str]]:
    """Create the dataset if it is new. Returns its full name and the files that it holds."""
    try:
        return hub.create_repo(repo, repo_type="dataset", private=private or None).repo_id, []
    except HfHubHTTPError as error:
        # A token that is limited to one dataset may write to it, but is refused the making of any.
        if _status(error) not in (HTTPStatus.CONFLICT, HTTPStatus.FORBIDDEN):
            raise
    repo = hub.create_repo(repo, repo_type="dataset", private=private or None, exist_ok=True).repo_id
    if private and not hub.dataset_info(repo).private:
        raise UnusableInputError(
            f"the dataset {repo} is public; make it private on the Hub, or choose another"
        )
    return repo, [name for name in hub.list_repo_files(repo, repo_type="dataset") if name != _MADE_BY_THE_HUB]


def _outdated(present: list[str], uploads: list[Upload]) -> list[str]:
    """Data files in our folders that an earlier version had. Left there, they would be loaded too."""
    names = {upload.name for upload in uploads}
    folders = tuple({name.partition("/")[0] + "/" for name in names if "/" in name})
    return [
        name
        for name in present
        if name.startswith(folders) and name.endswith(_DATA_ENDINGS) and name not in names
    ]


def _status(error: Exception) -> int | None:
    return error.response.status_code if isinstance(error, HfHubHTTPError) else None
