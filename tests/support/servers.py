"""Loopback stand-ins for a dump mirror and for the Hugging Face Hub."""

import base64
import hashlib
import json
import os
import re
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import unquote, urlsplit


class Request(NamedTuple):
    method: str
    path: str
    headers: dict
    body: bytes
    time: float


class Reply(NamedTuple):
    status: int
    body: bytes = b""
    headers: tuple = ()
    cut_after: int | None = None  # the connection drops after this many bytes of the body


def as_json(value, status=200, headers=()):
    return Reply(status, json.dumps(value).encode(), (("Content-Type", "application/json"), *headers))


@contextmanager
def serving(site):
    """Serve `site.answer(request)` on loopback. Sets `site.url`, and records `site.requests`."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            request = Request(self.command, urlsplit(self.path).path, headers, body, time.monotonic())
            site.requests.append(request)
            reply = site.answer(request)
            self.send_response(reply.status)
            for name, value in [*reply.headers, ("Content-Length", str(len(reply.body)))]:
                self.send_header(name, value)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(reply.body[: reply.cut_after])

        do_GET = do_HEAD = do_POST = do_PUT = respond

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site.url, site.requests = f"http://127.0.0.1:{server.server_port}", []
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield site
        finally:
            server.shutdown()
            thread.join()


class Hub:
    """The calls that huggingface_hub makes to create a dataset, commit to it, and fetch a model's file."""

    TOKEN = "hf_test"
    USER = "me"
    NOW = "2026-06-02T10:00:00.000Z"

    def __init__(self):
        self.datasets, self.private, self.models, self.commits, self._objects = {}, set(), {}, 0, {}
        self.pull_requests = []  # each has its title, status, files and events
        self.room = None  # the large files that it takes before it fails

    def environment(self, home):
        """Points the client here and nowhere else. Xet is a second service, so large files go by LFS."""
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("HF_", "HUGGING"))
        }
        return inherited | {
            "HF_ENDPOINT": self.url,
            "HF_HOME": str(home),
            "HF_TOKEN": self.TOKEN,
            "HF_HUB_DISABLE_XET": "1",
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "no_proxy": "127.0.0.1",
        }

    def answer(self, request):
        if request.method == "POST" and request.headers.get("authorization") != f"Bearer {self.TOKEN}":
            return as_json({"error": "Invalid credentials"}, 401)
        routes = {
            "/api/repos/create": self._create,
            "/api/validate-yaml": lambda _: as_json({"errors": [], "warnings": []}),
            "/api/datasets/(.+)/preupload/(.+)": self._preupload,
            "/api/datasets/(.+)/commit/(.+)": self._commit,
            "/api/datasets/(.+)/tree/(.+)": self._tree,
            "/api/whoami-v2": lambda _: as_json({"name": self.USER}),
            "/api/datasets/(.+)/discussions": self._discussions,
            r"/api/datasets/(.+)/discussions/(\d+)/?(.*)": self._discussion,
            "/api/datasets/([^/]+/[^/]+)(?:/revision/.+)?": lambda _, repo: as_json(
                {"id": repo, "sha": "c" * 40, "private": repo in self.private}
            ),
            "/datasets/.+/info/lfs/objects/batch": self._batch,
            "/objects/(.+)": self._store,
            "/(.+)/resolve/main/(.+)": self._resolve,
        }
        for pattern, route in routes.items():
            if match := re.fullmatch(pattern, request.path):
                return route(request, *match.groups())
        return Reply(404)

    def _create(self, request):
        asked = json.loads(request.body)
        assert asked["type"] == "dataset"
        repo = f"{asked.get('organization') or self.USER}/{asked['name']}"
        url = f"{self.url}/datasets/{repo}"
        if repo in self.datasets:
            return as_json({"error": "You already created this dataset repo", "url": url}, 409)
        self.datasets[repo] = {".gitattributes": b"*.parquet filter=lfs\n"}
        if asked.get("visibility") == "private":
            self.private.add(repo)
        return as_json({"url": url})

    def _files(self, repo, revision):
        if revision == "main":
            return self.datasets[repo]
        return self.pull_requests[int(unquote(revision).removeprefix("refs/pr/")) - 1]["files"]

    def _preupload(self, request, repo, revision):
        def described(path):
            had, is_large = self._files(repo, revision).get(path), path.endswith(".parquet")
            found = {"path": path, "uploadMode": "lfs" if is_large else "regular", "shouldIgnore": False}
            if had is not None:
                blob = b"blob %d\0%s" % (len(had), had)
                found["oid"] = (hashlib.sha256(had) if is_large else hashlib.sha1(blob)).hexdigest()
            return found

        return as_json({"files": [described(file["path"]) for file in json.loads(request.body)["files"]]})

    def _batch(self, request):
        objects = [
            item
            if item["oid"] in self._objects
            else item | {"actions": {"upload": {"href": f"{self.url}/objects/{item['oid']}"}}}
            for item in json.loads(request.body)["objects"]
        ]
        return as_json({"transfer": "basic", "objects": objects})

    def _store(self, request, _oid):
        if self.room is not None and len(self._objects) >= self.room:
            return as_json({"error": "No room"}, 400)
        self._objects[hashlib.sha256(request.body).hexdigest()] = request.body
        return Reply(200)

    def _discussions(self, request, repo):
        if request.method == "POST":
            title, files = json.loads(request.body)["title"], dict(self.datasets[repo])
            self.pull_requests.append({"title": title, "status": "draft", "files": files, "events": []})
            return as_json({"num": len(self.pull_requests)})
        listed = [self._described(repo, number + 1) for number in range(len(self.pull_requests))]
        return as_json({"count": len(listed), "start": 0, "discussions": listed})

    def _discussion(self, request, repo, number, action):
        pull = self.pull_requests[int(number) - 1]
        if action == "status":
            pull["status"] = json.loads(request.body)["status"]
            return as_json({"newStatus": self._event("status-change", status=pull["status"])})
        if action == "merge":
            if pull["status"] != "open" or not pull["events"]:
                return as_json({"error": "It cannot be merged"}, 400)
            pull["status"], self.datasets[repo] = "merged", pull["files"]
        return as_json(self._described(repo, int(number)))

    def _described(self, repo, number):
        return self.pull_requests[number - 1] | {
            "files": None,
            "num": number,
            "createdAt": self.NOW,
            "repo": {"name": repo, "type": "dataset"},
            "isPullRequest": True,
            "changes": {"base": "refs/heads/main"},
            "filesWithConflicts": [],
        }

    def _event(self, kind, **data):
        return {"id": "1", "type": kind, "createdAt": self.NOW, "data": data}

    def _commit(self, request, repo, revision):
        files = self._files(repo, revision)
        for pull in self.pull_requests:
            if pull["files"] is files:
                pull["events"].append(self._event("commit", subject="", oid="c" * 40))
        for line in map(json.loads, request.body.splitlines()):
            kind, value = line["key"], line["value"]
            if kind == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            elif kind == "lfsFile":
                files[value["path"]] = self._objects[value["oid"]]
            elif kind == "deletedFile":
                del files[value["path"]]
        self.commits += 1
        return as_json({"commitUrl": f"{self.url}/datasets/{repo}/commit/{'c' * 40}", "commitOid": "c" * 40})

    def _tree(self, _request, repo, revision):
        files = self._files(repo, revision).items()
        return as_json(
            [{"type": "file", "path": path, "size": len(data), "oid": "0" * 40} for path, data in files]
        )

    def _resolve(self, _request, model, name):
        if (model, name) not in self.models:
            return as_json({"error": "Repository not found"}, 404, [("X-Error-Code", "RepoNotFound")])
        content = self.models[model, name]
        return Reply(
            200, content, [("ETag", f'"{hashlib.sha1(content).hexdigest()}"'), ("X-Repo-Commit", "c" * 40)]
        )


def word_tokenizer():
    """A tokenizer.json with a token for each run of non-spaces. Counting must ignore its padding and cut."""
    from tokenizers import Padding, Tokenizer, Truncation, models, pre_tokenizers

    tokenizer = Tokenizer(models.WordLevel({"[UNK]": 0, "coffee": 1}, unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.truncation, tokenizer.padding = Truncation(max_length=3), Padding()
    return tokenizer.to_str().encode()
