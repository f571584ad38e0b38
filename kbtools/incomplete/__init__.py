"""Prediction from incomplete evidence (Statnikov, Kasparova and Aliferis), whole.

`kbtools` itself has its functions. The stub lists how `kbtools net` writes and prints results.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
