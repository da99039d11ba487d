"""Keeping an executor supplied with a stream of spots, and taking their outcomes in order.

An order is a group of spots that one worker prices, or a long spot that many share.
"""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future
from threading import Event
from typing import Any, TypeAlias

from fasteval.odds._errands import Parcel, price_parcel
from fasteval.odds._long_order import LongOrder, Submit
from fasteval.odds._pricer import Outcome, Pricer, Task

_MOST_HANDS = 8_000_000  # in the ranges of the long spots that are open: about 200 MB


class _GroupOrder:
    """It has the methods of a LongOrder."""

    hands_held = 0

    def __init__(self, pricer: Pricer, tasks: list[Task]) -> None:
        self._parcel = Parcel(pricer, tasks)
        self._future: Future[list[Outcome]] | None = None
        self.finished = False

    @property
    def in_flight(self) -> int:
        return int(self._future is not None and not self.finished)

    def send(self, submit: Submit, room: int) -> None:
        if room > 0 and self._future is None:
            self._future = submit(price_parcel, self._parcel)

    def collect(self) -> None:
        self.finished = self._future is not None and self._future.done()

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()

    def outcomes(self) -> list[Outcome]:
        assert self._future
        return self._future.result()

    def handed_back(self) -> list[Task]:
        """The spot that the worker gave up as too long, and those after it."""
        left = list(self._parcel.entries.items())[len(self.outcomes()) :]
        return [self._parcel.pricer.plan(position, entry) for position, entry in left]


_Order: TypeAlias = _GroupOrder | LongOrder


def fill_orders(
    executor: Executor, pricer: Pricer, groups: Iterator[list[Task]], long_seconds: float, most_tasks: int
) -> Generator[Outcome, None, None]:
    """Only a group's last spot may be long. Closing the generator cancels the tasks that have not begun."""
    orders: deque[_Order] = deque()
    unread = (order for group in groups for order in _orders_for(pricer, group, long_seconds))
    changed = Event()

    def submit(*call: Any) -> Future[Any]:
        future = executor.submit(*call)
        # Unlike concurrent.futures.wait, this hears of a task that a shutdown has cancelled.
        future.add_done_callback(lambda _: changed.set())
        return future

    try:
        while True:
            changed.clear()
            for order in orders:
                order.collect()
            _supply(orders, unread, submit, most_tasks)
            if not orders:
                return
            if not orders[0].finished:
                changed.wait()
                continue
            first = orders.popleft()
            yield from first.outcomes()
            if isinstance(first, _GroupOrder) and (tasks := first.handed_back()):
                orders.extendleft(reversed(_orders_again(pricer, tasks)))
    finally:
        for order in reversed(orders):
            order.cancel()


def _supply(orders: deque[_Order], unread: Iterator[_Order], submit: Submit, most_tasks: int) -> None:
    """Fill the room for tasks, the earliest orders first, and then with new ones."""
    room = most_tasks - sum(order.in_flight for order in orders)
    for order in orders:
        before = order.in_flight
        order.send(submit, room)
        room -= order.in_flight - before
    held = sum(order.hands_held for order in orders)
    while room > 0 and len(orders) < most_tasks and held < _MOST_HANDS and (new := next(unread, None)):
        orders.append(new)
        held += new.hands_held
        new.send(submit, room)
        room -= new.in_flight


def _orders_for(pricer: Pricer, group: list[Task], long_seconds: float) -> Iterator[_Order]:
    *others, last = group
    if last.seconds <= long_seconds:
        yield _GroupOrder(pricer, group)
        return
    if others:
        yield _GroupOrder(pricer, others)
    yield LongOrder(pricer, last)


def _orders_again(pricer: Pricer, tasks: list[Task]) -> list[_Order]:
    overdue, *others = tasks
    return [LongOrder(pricer, overdue), *([_GroupOrder(pricer, others)] if others else [])]
