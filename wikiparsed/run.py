"""Read a run from Python."""

from collections.abc import Container, Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from wikiparsed.parser.article import Article, ArticleProfile
from wikiparsed.parser.wiki import Wiki
from wikiparsed.storage import lookup
from wikiparsed.storage.scan import require_complete
from wikiparsed.storage.store import Store
from wikiparsed.storage.survey import Survey
from wikiparsed.storage.wikidata.index import WikidataFiles


class Run:
    """The articles of a run folder. It reads the store alone, never the dump."""

    def __init__(self, folder: Path | str) -> None:
        self._open = ExitStack()
        self._store = self._open.enter_context(Store(Path(folder).expanduser()))
        self._names = Wiki(site=self._store.info.site)

    def __repr__(self) -> str:
        return f"<Run {str(self._store.run)!r}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __contains__(self, title: str) -> bool:
        return lookup.find(self._store, self._names, title) is not None

    def close(self) -> None:
        self._open.close()

    @cached_property
    def wiki(self) -> Wiki:
        """The wiki with the dump's templates, for `parse_article`."""
        wiki = self._store.wiki()
        if isinstance(wiki.pages, Survey):
            self._open.callback(wiki.pages.close)
        if isinstance(wiki.wikidata, WikidataFiles):
            self._open.callback(wiki.wikidata.close)
        return wiki

    def article(self, title: str, profile: ArticleProfile | str = ArticleProfile.CORPUS) -> Article:
        """The page of that title, after redirects. A miss raises a `KeyError` that suggests near titles."""
        article = lookup.read_article(self._store, lookup.resolve(self._store, self._names, title))
        article.aliases = lookup.aliases(article.title, self._store.redirects_to)
        article.profile = ArticleProfile(profile)
        return article

    def articles(
        self,
        profile: ArticleProfile | str = ArticleProfile.CORPUS,
        *,
        namespace: int | Literal["content"] | None = "content",
        partial: bool = False,
    ) -> Iterator[Article]:
        """The articles, or a namespace's pages (`None`: all), in dump order and a stream at a time."""
        require_complete(self._store, partial=partial, option="partial=True")
        content = self._names.settings.content_namespaces
        return self._articles(ArticleProfile(profile), content if namespace == "content" else {namespace})

    def _articles(self, profile: ArticleProfile, namespaces: Container[int | None]) -> Iterator[Article]:
        with lookup.alias_finder(self._store) as aliases:
            for stream_id in self._store.stream_ids():
                for article in self._store.row(stream_id, Article).articles:
                    if None in namespaces or article.ns in namespaces:
                        article.aliases = aliases(article.title)
                        article.profile = profile
                        yield article


def open_run(folder: Path | str) -> Run:
    """Open the folder that `wikiparsectl run` or `submit` made. Use it in a `with` block, or close it."""
    return Run(folder)
