"""A loopback stand-in for Wikimedia's dump server."""

import hashlib
import re

from support.servers import Reply, as_json


class DumpMirror:
    """Laid out as dumps.wikimedia.org is. `faults[path]` is a list of functions that each spoil one reply."""

    def __init__(self):
        self.files, self.jobs, self.faults = {}, {}, {}

    def add(self, wiki, date, files, job="articlesmultistreamdump", status="done"):
        folder = f"/{wiki}/{date}/"
        self.files |= {folder + name: content for name, content in files.items()}
        self.jobs.setdefault(folder, {"xmlstubsdump": {"status": "done", "updated": ""}})[job] = {
            "status": status,
            "updated": "2026-06-02 10:00:00",
            "files": {
                name: {
                    "size": len(content),
                    "url": folder + name,
                    "md5": hashlib.md5(content).hexdigest(),
                    "sha1": hashlib.sha1(content).hexdigest(),
                }
                if status == "done"
                else {}
                for name, content in files.items()
            },
        }

    def add_export(self, wiki, date, files, complete=True):
        folder = f"/other/mediawiki_content_current/{wiki}/{date}/xml/bzip2/"
        sums = "".join(f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in files.items())
        files = files | ({"SHA256SUMS": sums.encode(), "_SUCCESS": b""} if complete else {})
        self.files |= {folder + name: content for name, content in files.items()}

    def answer(self, request):
        reply = self._sound_answer(request)
        faults = self.faults.get(request.path)
        return faults.pop(0)(reply) if faults else reply

    def _sound_answer(self, request):
        path = request.path
        if path in self.files:
            content = self.files[path]
            if "range" not in request.headers:
                return Reply(200, content)
            start = int(re.fullmatch(r"bytes=(\d+)-", request.headers["range"])[1])
            if start >= len(content):
                return Reply(416)
            return Reply(
                206, content[start:], [("Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}")]
            )
        if path.removesuffix("dumpstatus.json") in self.jobs:
            return as_json({"jobs": self.jobs[path.removesuffix("dumpstatus.json")], "version": "0.8"})
        below = [name.removeprefix(path) for name in self.files if name.startswith(path)]
        if folders := {name.partition("/")[0] + "/" for name in below}:
            links = "".join(f'<a href="{name}">{name}</a>\n' for name in ["../", *sorted(folders), "latest/"])
            return Reply(200, f"<html><body><pre>{links}</pre></body></html>".encode())
        return Reply(404)
