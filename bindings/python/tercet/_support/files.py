"""Writing files so that no work is lost: to a crash, a full disk, a second run or a slip."""

import contextlib
import errno
import itertools
import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from .errors import Error
from .terminal import printable

_NOT_TEXT = (
    "bmp eps feather gif gz h5 jpeg jpg npy npz parquet pdf png svgz tif tiff webp xls xlsx zip"
)
_MOST_LINKS = 40
_DRAFTS_TO_CLEAR = 16  # A file has as many drafts as it has had writers at one time.
_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP)


def check_text_path(path: str | os.PathLike[str]) -> None:
    """Refuses a path that is no place for text: for a long job to call before it starts."""
    target = Path(path)
    if (suffix := target.suffix[1:].lower()) in _NOT_TEXT.split():
        message = f"{target}: this is written as text, not as {suffix.upper()}; give another suffix"
        raise Error(message, kind="wrong-file")
    if target.is_dir() or not target.parent.exists():
        code = errno.EISDIR if target.is_dir() else errno.ENOENT
        raise OSError(code, os.strerror(code), os.fspath(path))


def check_not_input(
    output: str | os.PathLike[str] | None, *inputs: str | os.PathLike[str] | None
) -> None:
    """Refuses an output that is one of a command's inputs, by any name. "-" is standard input."""
    if output is None or not Path(output).is_file():
        return
    for source in filter(None, inputs):
        try:
            read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
        except OSError:  # Whatever reads it will say so.
            continue
        if os.path.samestat(read, Path(output).stat()):
            raise Error(
                f"{printable(output)} is also the input, which would be lost; "
                "write to another file",
                kind="wrong-file",
            )


@contextlib.contextmanager
def locked(path: str | os.PathLike[str], noun: str = "file", seconds: float = 0) -> Iterator[None]:
    """Keeps other runs out, or is refused after `seconds`. Messages call the path a `noun`.

    The lock is on an empty file beside it, which saving does not replace. It ends with the process.
    """
    import filelock

    real = Path(os.path.realpath(path))
    if not real.parent.is_dir():
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))
    # A soft lock outlives a killed run, and would then say "in use" of a file that is not.
    lock = filelock.FileLock(_beside(real, ".lock"), fallback_to_soft=False)
    try:
        lock.acquire(timeout=seconds)
    except filelock.Timeout:
        raise Error(f"{noun} {printable(path)} is in use by another run", kind="in-use") from None
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        raise Error(
            f"{noun} {printable(path)} is on a file system that cannot lock files "
            f"({error.strerror}), so two runs could overwrite each other; keep it on another",
            kind="wrong-file",
        ) from None
    try:
        yield
    finally:
        lock.release()


def write_atomically(path: str | os.PathLike[str], content: str | bytes | Iterable[bytes]) -> None:
    """Replace the file whole, or leave it as it was. Text is written as UTF-8.

    Content that comes in pieces is never held whole.
    """
    if isinstance(content, str):
        check_text_path(path)
        content = content.encode()
    pieces = [content] if isinstance(content, bytes) else content
    target = Path(path)
    try:
        if (descriptor := _descriptor_of(target)) is not None:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            with open(descriptor, "wb", closefd=False) as file:
                file.writelines(pieces)
        elif target.exists() and not target.is_file():  # A pipe or a device cannot be replaced.
            with target.open("wb") as device:
                device.writelines(pieces)
        else:
            _replace(target.resolve(), pieces)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _descriptor_of(path: Path) -> int | None:
    """/dev/stdout and its like stand for an open stream, and not for the file behind it."""
    for _ in range(_MOST_LINKS):
        if path.name.isdecimal() and path.parent.resolve() == Path("/dev/fd").resolve():
            return int(path.name)
        if not path.is_symlink():
            return None
        path = path.parent / path.readlink()
    raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))


def _beside(target: Path, ending: str) -> Path:
    """A hidden file that belongs to `target`. Its name is short, however long the target's is."""
    return target.with_name(f".tercet-{zlib.crc32(os.fsencode(target.name)):08x}{ending}")


def _replace(target: Path, pieces: Iterable[bytes]) -> None:
    for number in range(_DRAFTS_TO_CLEAR):
        _clear_if_abandoned(_beside(target, f"-{number}.tmp"))
    draft, file = _new_draft(target)
    with file:
        try:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            if sys.platform == "win32":  # It renames no open file.
                file.close()
            draft.replace(target)
        except BaseException:
            with contextlib.suppress(OSError):  # Closing tries to write again.
                file.close()
            _clear_if_abandoned(draft, is_ours=True)
            raise


def _new_draft(target: Path) -> tuple[Path, BinaryIO]:
    """The first free name. A draft is locked while it is open, to show that its writer lives."""
    numbers = itertools.count()
    while True:
        draft = _beside(target, f"-{next(numbers)}.tmp")
        try:
            file = draft.open("xb")
        except FileExistsError:
            continue
        if _take(draft, file, without_locks=True):
            return draft, file
        file.close()  # Another writer found it before it was locked, and clears it.


def _clear_if_abandoned(draft: Path, is_ours: bool = False) -> None:
    with contextlib.suppress(OSError):
        if sys.platform == "win32":  # It deletes no open file, so none of a live writer.
            draft.unlink()
            return
        with draft.open("r+b") as file:
            if _take(draft, file, without_locks=is_ours):
                draft.unlink()


def _take(draft: Path, file: BinaryIO, without_locks: bool) -> bool:
    """Whether `file` is now locked, and still has the name `draft`.

    `without_locks` is the answer where the file system has no locks.
    """
    if sys.platform == "win32":
        return without_locks
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return os.path.samestat(os.fstat(file.fileno()), draft.lstat())
    except (BlockingIOError, FileNotFoundError):
        return False
    except OSError:
        return without_locks
