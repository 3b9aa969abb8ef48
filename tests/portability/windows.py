"""Simulates the file semantics of Japanese Windows on Linux, for the paths under one directory.

Only calls made through Python are intercepted, but every open descriptor and memory map counts.
"""

import builtins
import errno
import fcntl
import io
import os
import stat
from contextlib import suppress
from pathlib import Path

import pytest

requires_procfs = pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="needs /proc")


def simulate_windows(root, other_pids=(), set_attribute=setattr):
    """Patch this process. A file counts as open if it or one of `other_pids` has it open."""
    real = {name: getattr(os, name) for name in ("fsync", "replace", "unlink")}
    real_open = io.open

    def resolve(path, dir_fd=None):
        """Return the absolute path, or None if it is outside the simulation."""
        path = Path(f"/proc/self/fd/{dir_fd}" if dir_fd else "", os.fsdecode(path))
        path = path.parent.resolve() / path.name
        # filelock has a separate implementation for Windows.
        return path if path.is_relative_to(root) and not path.name.endswith(".lock") else None

    def check_access(path, allow_read_only=False):
        if path is None or not path.exists():
            return
        if not (allow_read_only or path.is_dir() or path.stat().st_mode & stat.S_IWUSR):
            raise PermissionError(errno.EACCES, "Access is denied", str(path))
        if any(f"{name}/".startswith(f"{path}/") for name in _list_open_files(other_pids)):
            raise PermissionError(errno.EACCES, "The file is being used by a process", str(path))

    def sync(descriptor):
        is_read_only = fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY
        if is_read_only and resolve(Path(f"/proc/self/fd/{descriptor}").readlink()):
            raise OSError(errno.EBADF, "Bad file descriptor")
        real["fsync"](descriptor)

    def replace(source, target):
        check_access(resolve(source), allow_read_only=True)
        check_access(resolve(target))
        if resolve(target) and Path(target).is_dir():
            raise PermissionError(errno.EACCES, "Access is denied", str(target))
        real["replace"](source, target)

    def rename(source, target):
        if resolve(target) and Path(target).exists():
            raise FileExistsError(errno.EEXIST, "The file already exists", str(target))
        replace(source, target)

    def unlink(path, *, dir_fd=None):
        check_access(resolve(path, dir_fd))
        real["unlink"](path, dir_fd=dir_fd)

    def open_file(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, **rest):
        if not isinstance(file, int) and (path := resolve(file)):
            is_writing = bool(set(mode) & set("wax+"))
            # Linux would let root write to a read-only file.
            if is_writing and path.is_file() and not path.stat().st_mode & stat.S_IWUSR:
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            if "b" not in mode:
                encoding = "cp932" if encoding in (None, "locale") else encoding
                newline = "\r\n" if is_writing and newline is None else newline
        return real_open(file, mode, buffering, encoding, errors, newline, **rest)

    patches = {"fsync": sync, "replace": replace, "rename": rename}
    for name, function in (patches | {"unlink": unlink, "remove": unlink}).items():
        set_attribute(os, name, function)
    set_attribute(io, "text_encoding", lambda encoding, *_: encoding or "locale")
    set_attribute(io, "open", open_file)
    set_attribute(builtins, "open", open_file)


def _list_open_files(other_pids):
    for pid in ("self", *other_pids):
        for descriptor in Path(f"/proc/{pid}/fd").iterdir():
            with suppress(OSError):  # closed since the listing
                if descriptor.is_file():
                    yield str(descriptor.readlink())
        for line in Path(f"/proc/{pid}/maps").read_bytes().splitlines():
            yield os.fsdecode(line.split(maxsplit=5)[-1])
