"""`Answers`: the questions that a `Corpus` answers in one line."""

import pandas as pd


class Answers:
    def _stored_tables(self) -> dict[str, pd.DataFrame]:
        """What `save` keeps beside the scan's tables, so that answers need no source."""
        return {}

    def _restore_tables(self, tables: dict[str, pd.DataFrame]) -> None:
        """Takes back what `_stored_tables` gave."""
