"""Where the packaged starter project lies."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def starter_folder() -> Path:
    """The folder that holds the starter's kb_sources/, mappings/ and cases/.

    A wheel carries them inside the package; in a checkout they stand beside it.
    """
    packaged = _PACKAGE / "starter"
    return packaged if packaged.is_dir() else _PACKAGE.parent
