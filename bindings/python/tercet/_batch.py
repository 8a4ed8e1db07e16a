"""Many boards at once."""

from ._native.batch import backends, count_sets, deal, default_backend, list_sets

__all__ = ["backends", "count_sets", "deal", "default_backend", "list_sets"]
