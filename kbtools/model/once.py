"""An attribute that is built when first needed, by one thread however many ask for it."""

from collections.abc import Callable
from functools import cached_property
from threading import RLock
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    built_once = cached_property
else:

    class built_once(cached_property):
        """As `cached_property`, which from Python 3.12 has no lock."""

        def __init__(self, build: Callable[[Any], Any]) -> None:
            super().__init__(build)
            self._building = RLock()

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            with self._building:
                return super().__get__(instance, owner)
