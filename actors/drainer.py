"""The only writer of a run's store and survey."""

from collections.abc import Sequence
from pathlib import Path

from wikiparsed.actors.job import load_plan
from wikiparsed.storage.included import included_articles
from wikiparsed.storage.plan import delete_packs
from wikiparsed.storage.row import SealedRow
from wikiparsed.storage.store import Store
from wikiparsed.storage.store_writer import StoreWriter
from wikiparsed.storage.survey import SurveyBatch, SurveyWriter

Result = SurveyBatch | SealedRow


class Drainer:
    """Every method may be repeated, also after a crash in the middle of it."""

    def __init__(self, run: Path) -> None:
        self._run = run
        self._store = StoreWriter(run)
        self._survey = SurveyWriter(run)

    def commit(self, results: Sequence[Result]) -> None:
        """Rows are on the disk when this returns; only then may the manifest be told."""
        self._survey.add(result for result in results if isinstance(result, SurveyBatch))
        self._store.add(result for result in results if isinstance(result, SealedRow))

    def seal_survey(self) -> None:
        with Store(self._run) as store:
            info = store.info
        self._survey.seal(included_articles(self._run, info, load_plan(self._run)))

    def checkpoint(self) -> None:
        self._store.checkpoint()

    def finish(self) -> None:
        """Call when the parse is settled."""
        self._store.index_titles()
        self.checkpoint()
        with Store(self._run) as store:
            if store.stream_count() == len(store.info.expected):
                delete_packs(self._run)

    def close(self) -> None:
        self._survey.close()
        self._store.close()
