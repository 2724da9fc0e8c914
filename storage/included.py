"""Add to the survey the text of the long articles that other pages include.

Keeping every article would make the survey as large as the dump. So it notes which are asked for, and
those few are read from their streams again before it is sealed.
"""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from wikiparsed.parser.page import MAX_PAGE_BYTES
from wikiparsed.parser.templates.definitions import redirect_chain
from wikiparsed.parser.templates.functions.table import magic_words
from wikiparsed.parser.templates.routing.inclusion import Includers
from wikiparsed.parser.templates.routing.outline import Outliner
from wikiparsed.parser.wiki import Wiki
from wikiparsed.storage.dump.containers import blaming
from wikiparsed.storage.dump.kept import KeptPages
from wikiparsed.storage.dump.streams import read_stream
from wikiparsed.storage.info import StoreInfo
from wikiparsed.storage.plan import Plan
from wikiparsed.storage.survey import Survey, SurveyBatch

_THREADS = 4  # decompression, which is most of the work, runs beside the interpreter


def included_articles(run: Path, info: StoreInfo, plan: Plan) -> Iterator[SurveyBatch]:
    """Those that the survey still lacks. It must have its indexes."""
    wanted = _wanted(run, info)
    kept = KeptPages(info.site, info.options)

    def fetch(stream_id: int) -> SurveyBatch:
        extent = plan.extents[stream_id]
        with blaming(plan.path(extent.source)):
            pages = read_stream(plan.read(run, stream_id), info.site, extent.wanted)
        definitions = [
            (page.title, page.model, page.text)
            for page in pages
            if page.title in wanted[stream_id] and kept.is_article(page) and len(page.text) <= MAX_PAGE_BYTES
        ]
        return SurveyBatch(stream_id, [], definitions)

    pool = ThreadPoolExecutor(_THREADS)
    try:
        yield from pool.map(fetch, sorted(wanted))
    finally:
        pool.shutdown(cancel_futures=True)


def _wanted(run: Path, info: StoreInfo) -> dict[int, set[str]]:
    """Titles by stream."""
    wanted = defaultdict(set)
    with closing(Survey(run)) as survey:
        wiki = Wiki(site=info.site, pages=survey)
        includers = Includers(Outliner(wiki, magic_words(wiki)))
        for template, title in survey.inclusions():
            if template and not includers.includes(template):
                continue
            title = redirect_chain(wiki, title)[-1]
            stream_id = survey.stream_of(title)
            if stream_id is not None and survey.definition(title) is None:
                wanted[stream_id].add(title)
    return wanted
