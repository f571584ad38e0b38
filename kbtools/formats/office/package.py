"""The zip file that a .docx or .xlsx is, opened within a limit that holds after decompression."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from kbtools.formats.text import check_size
from kbtools.formats.upload import Source, opened, place_in, size_of
from kbtools.model.errors import InputError, KbtoolsError, Place
from kbtools.model.limits import MAX_FILE_BYTES

_MOST_PARTS = 10_000


@contextmanager
def office_package(path: Source, limit: int) -> Iterator[io.BytesIO]:
    """A file's XML parts, zipped anew. Any failure to read them becomes an error that names it.

    A zip file may understate its sizes, and the libraries decompress a part whole. Here no more
    of a part is decompressed than it declares. Pictures and other parts are left empty.
    """
    check_size(size_of(path), MAX_FILE_BYTES, place_in(path))
    with opened(path) as stream:
        try:
            yield _repacked(zipfile.ZipFile(stream), limit, place_in(path))
        except KbtoolsError:
            raise
        except Exception as error:  # The libraries raise whatever a damaged part leads to.
            raise InputError(
                f"this is not a {path.suffix} file: it may be damaged, password-protected, or in "
                f"another format under this name. Open it, and save it as {path.suffix}.",
                place_in(path),
            ) from error


def _repacked(source: zipfile.ZipFile, limit: int, place: Place) -> io.BytesIO:
    parts = {part.filename: part for part in source.infolist()}
    wanted = {name: part for name, part in parts.items() if name.endswith((".xml", ".rels"))}
    check_size(sum(part.file_size for part in wanted.values()), limit, place)
    methods = {part.compress_type for part in wanted.values()}
    if len(parts) > _MOST_PARTS or methods - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise zipfile.BadZipFile
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as target:
        for name, part in parts.items():
            target.writestr(name, source.open(part).read(part.file_size) if name in wanted else "")
    return packed
