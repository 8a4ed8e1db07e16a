"""What the `executor` argument of a long call may be."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any

from ._errors import Error

_WORKERS_IF_UNKNOWN = 128


def as_executor(executor: Any) -> tuple[Executor, Callable[[], int]]:
    """The executor, and a way to ask how many tasks it runs at once, which may change."""
    if hasattr(executor, "get_executor"):  # A Dask client. Its scheduler reruns lost tasks.
        if executor.asynchronous:
            raise Error("executor is an asynchronous Dask client; give an ordinary one")
        return executor.get_executor(pure=False), lambda: sum(executor.nthreads().values())
    if not hasattr(executor, "submit"):
        raise TypeError(
            "executor must be a concurrent.futures executor or a Dask client, "
            f"not {type(executor).__name__}"
        )
    return executor, lambda: getattr(executor, "_max_workers", _WORKERS_IF_UNKNOWN)
