"""Writing files so that a crash or a full disk never leaves half of one."""

import errno
import os
import sys
from pathlib import Path

from .errors import Error

_NOT_TEXT = (
    "bmp eps feather gif gz h5 jpeg jpg npy npz parquet pdf png svgz tif tiff webp xls xlsx zip"
)
_MOST_LINKS = 40


def check_text_path(path: str | os.PathLike[str]) -> None:
    """Refuses a path that is no place for text: for a long job to call before it starts."""
    target = Path(path)
    if (suffix := target.suffix[1:].lower()) in _NOT_TEXT.split():
        message = f"{target}: this is written as text, not as {suffix.upper()}; give another suffix"
        raise Error(message, kind="wrong-file")
    if target.is_dir() or not target.parent.exists():
        code = errno.EISDIR if target.is_dir() else errno.ENOENT
        raise OSError(code, os.strerror(code), os.fspath(path))


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace the file whole, or leave it as it was. Text is written as UTF-8."""
    if isinstance(content, str):
        check_text_path(path)
        content = content.encode()
    target = Path(path)
    try:
        if (descriptor := _descriptor_of(target)) is not None:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            with open(descriptor, "wb", closefd=False) as file:
                file.write(content)
        elif target.exists() and not target.is_file():  # A pipe or a device cannot be replaced.
            target.write_bytes(content)
        else:
            _replace(target.resolve(), content)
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


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".tercet-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
