"""Results as people read them. The public names, which the commands print with, are in the stub."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
