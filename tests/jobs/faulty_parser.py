"""The parser's child program, with pages that misbehave as their text says."""

import os
import re
import signal
import time
from pathlib import Path

from wikiparsed.actors import parser_child, worker
from wikiparsed.parser.lua.host import work_listeners

real_parse_page = worker.parse_page


def parse_page(page, wiki):
    fault, _, when = page.text.partition(" ")
    if when == "expanding" and wiki.expand == "none":
        fault = ""
    if fault == "hang":
        re.match("(a*)*b", "a" * 100)
    if fault == "earn":
        for listener in work_listeners:
            listener(5)
        started = time.process_time()
        while time.process_time() - started < 1.2:
            pass
    if fault == "grow":
        bytearray(1 << 30)
    if fault == "crash":
        os.abort()
    if fault == "raise":
        raise ValueError(f"bad {object()}\nsecond line")
    if fault == "kill" and not Path(when).exists():
        if when != "always":
            Path(when).touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return real_parse_page(page, wiki)


worker.parse_page = parse_page
parser_child.main()
