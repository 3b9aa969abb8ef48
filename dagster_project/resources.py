"""The home, as the resource that every asset works on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import dagster as dg
from pydantic import Field, PrivateAttr

from dagster_project.history import cache_history_connections
from python_assets.migrations import migrate_home
from python_assets.sentiment.scorer_selection import SELECTION_FILE, ScorerName, select_scorer
from python_assets.storage import publication_state
from python_assets.storage.home import Home


class HomeResource(dg.ConfigurableResource):
    """The home at KOKKAI_HOME, locked for the whole run so that runs queue."""

    retrain: bool = Field(default=False, description="Train new models even if the home has some.")
    scorer: Literal["remembered", ScorerName] = Field(
        default="remembered", description="The sentiment scorer, for this run and later ones."
    )
    _home: Home = PrivateAttr()
    _edits_digest: str = PrivateAttr()

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator[HomeResource]:
        self._home = Home.open()
        with self._home.lock(), cache_history_connections():
            migrate_home(self._home)
            if self.scorer != "remembered":
                select_scorer(self._home.root / SELECTION_FILE, self.scorer)
            self._edits_digest = publication_state.hash_user_edits(self._home)
            yield self

    def get_home(self) -> Home:
        return self._home

    def hash_inputs(self) -> str:
        """Digest this run's inputs. An edit made during the run makes the result stale."""
        return publication_state.hash_inputs(self._home, self._edits_digest)
