"""Curate a probabilistic knowledge base and rank differential diagnoses.

A research tool, not a medical device. The public API is what `__init__.pyi` lists; each name is
imported when it is first used, so that the command line starts quickly.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
