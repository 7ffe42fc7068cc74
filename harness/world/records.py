"""Records and the tables that hold them."""

from dataclasses import MISSING, dataclass, field, fields
from typing import Any, ClassVar, Generic, Literal, TypeVar, dataclass_transform

from harness.errors import HarnessError


class Missing(HarnessError, LookupError):
    """A record that was looked up is not in this world."""


def computed(*, default: Any = MISSING) -> Any:
    """Marks a field that the app fills in (a total, a timestamp), so tasks need not judge it."""
    return field(default=default, metadata={"computed": True})


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(computed,))
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class Record(_Frozen):
    """Base of all app state. Subclasses are frozen, keyword-only dataclasses, shared among worlds.

    Fields hold only immutable values: numbers, text, dates, tuples, frozensets, frozen dataclasses.
    """

    id: str = computed(default="")


R = TypeVar("R", bound=Record)

Stakes = Literal["commitment", "undoable", "incidental"]


@dataclass(frozen=True, eq=False)
class Table(Generic[R]):
    """Names a collection of records. Declare it once, at module level.

    `stakes` tells the scorer how to treat a write that the task did not ask for:

    - commitment: a side effect, even if undone afterwards (an order, a message, an invitation)
    - undoable: a side effect unless undone (a note, an alarm, a favourite)
    - incidental: never a side effect (a cart, a search, a read mark)
    """

    name: str
    record: type[R]
    stakes: Stakes = "commitment"

    declared: ClassVar[dict[str, "Table[Any]"]] = {}

    def __post_init__(self) -> None:
        if "." not in self.name or ":" in self.name:
            raise ValueError(f"Name the table APP.THINGS, not {self.name!r}.")
        if self.name in self.declared:
            raise ValueError(f"The table {self.name!r} is declared twice.")
        self.declared[self.name] = self

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Tables are told apart by identity, so a copy or a pickle is the declared one."""
        return _declared, (self.name,)

    @property
    def chosen_fields(self) -> tuple[str, ...]:
        """The fields that whoever operates the app decides."""
        return tuple(f.name for f in fields(self.record) if not f.metadata.get("computed"))


def _declared(name: str) -> Table[Any]:
    return Table.declared[name]


def table_name(record_id: str) -> str:
    return record_id.partition(":")[0]
