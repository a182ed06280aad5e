"""A cache for large tables."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import RLock
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., object])


def locked_cache(function: Function) -> Function:
    """Like `functools.cache`, but a crowd that arrives together waits for one copy to be built."""
    cached, lock = lru_cache(maxsize=64)(function), RLock()

    @wraps(function)
    def locked(*args: Any, **kwargs: Any) -> object:
        with lock:
            return cached(*args, **kwargs)

    vars(locked)["cache_clear"] = cached.cache_clear
    return cast(Function, locked)
