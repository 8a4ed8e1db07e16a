"""What the `executor` argument of a long call may be."""

from concurrent.futures import Executor
from typing import Any

from ._errors import Error

_WORKERS_IF_UNKNOWN = 128


def as_executor(executor: Any) -> tuple[Executor, int]:
    """The executor, and how many tasks it runs at once."""
    if hasattr(executor, "get_executor"):  # A Dask client.
        if executor.asynchronous:
            raise Error("executor is an asynchronous Dask client; give an ordinary one")
        return executor.get_executor(pure=False), max(1, sum(executor.nthreads().values()))
    if not hasattr(executor, "submit"):
        raise TypeError(
            "executor must be a concurrent.futures executor or a Dask client, "
            f"not {type(executor).__name__}"
        )
    return executor, getattr(executor, "_max_workers", _WORKERS_IF_UNKNOWN)
