"""Expand the arguments of `kokkai import`: directories, .zip archives and other homes."""

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.core.text_decoding import decode_text
from python_assets.storage.home import Home

MAX_ZIP_BYTES = 1 << 30
MAX_ZIP_MEMBERS = 100_000
_UTF_8_NAME_FLAG = 1 << 11


@dataclass(frozen=True)
class InputFile:
    path: Path
    display_path: Path  # of a .zip's member: the .zip's path, then the member's
    is_argument: bool


def list_input_files(arguments: list[Path], temporary_directory: Path) -> list[InputFile]:
    """Each .zip is extracted into `temporary_directory`. A .zip inside one is listed as a file."""
    input_files = []
    for path in dict.fromkeys(file for argument in arguments for file in _list_files(argument)):
        if path.suffix.lower() != ".zip":
            input_files.append(InputFile(path, path, path in arguments))
            continue
        directory = Path(mkdtemp(dir=temporary_directory))
        try:
            _extract_zip(path, directory)
        except UserError as error:
            raise UserError(f"Cannot import {path}: {error}. Nothing was imported.") from None
        input_files += [
            InputFile(member, path / member.relative_to(directory), False)
            for member in _list_files(directory)
        ]
    return input_files


def _list_files(path: Path) -> Iterator[Path]:
    """Of a home, list only the archived minutes and tables: the rest is derived or is settings."""
    all_files = files.list_files(path)
    candidates = (Home(file.parent) for file in all_files if file.name == "store.json")
    homes = [home for home in candidates if home.settings_file.exists() and path.is_dir()]
    for file in all_files:
        if all(
            file.is_relative_to(home.raw / "minutes") or file.is_relative_to(home.raw / "tables")
            for home in homes
            if file.is_relative_to(home.root)
        ):
            yield file


def _extract_zip(path: Path, directory: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            # zipfile reads no more of a member than its declared size.
            size = sum(member.file_size for member in members)
            if size > MAX_ZIP_BYTES or len(members) > MAX_ZIP_MEMBERS:
                raise UserError(
                    f"it has {len(members):,} files of {size >> 20:,} MiB, and the limits for a "
                    f".zip are {MAX_ZIP_MEMBERS:,} files and {MAX_ZIP_BYTES >> 20:,} MiB; extract "
                    "it, and import the directory"
                )
            for member in members:
                if not member.flag_bits & _UTF_8_NAME_FLAG and not member.filename.isascii():
                    # Windows writes names in CP932, and macOS in UTF-8 without the flag.
                    member.filename = decode_text(member.orig_filename.encode("cp437"))
                member.filename = member.filename.replace("\\", "/")
                archive.extract(member, directory)
            if len({member.filename for member in members}) < len(members):
                raise UserError("two of its files have the same name; create it again")
    except UserError:
        raise
    except Exception as error:  # Each compression method, and encryption, raises its own type.
        raise UserError(f"it cannot be extracted ({error})") from None
