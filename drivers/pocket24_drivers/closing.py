"""What lets a part stand in a `with` statement."""

from abc import ABC, abstractmethod
from typing import Self


class ClosedOnExit(ABC):
    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()
