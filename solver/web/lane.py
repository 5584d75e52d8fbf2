"""Searches run on threads, a few at a time, and end early when nobody is waiting for them."""

import time
from collections.abc import Callable

from anyio import CapacityLimiter, create_task_group, from_thread, to_thread
from fastapi import Request, Response

from solver.base.errors import InputError
from solver.core.report import Report

_CLIENT_GONE = 499


def while_wanted(_: float) -> None:
    """A progress callback for work on a `Lane`. It cancels the work if the client has gone."""
    from_thread.check_cancelled()


def for_at_most(seconds: float, fix: str) -> Report:
    """Like `while_wanted`, but it also raises InputError after `seconds` of thread CPU time."""
    start = time.thread_time()

    def report(share: float) -> None:
        while_wanted(share)
        if share < 1 and time.thread_time() - start > seconds:
            raise InputError(f"this is more than {seconds:g} seconds of work; {fix}")

    return report


class Lane:
    """A queue of searches, of which at most `threads` run at once."""

    def __init__(self, threads: int) -> None:
        self._limiter = CapacityLimiter(threads)

    async def reply(self, request: Request, work: Callable[[], str]) -> Response:
        """The JSON that `work` gives. If the client leaves while it is queued, it never starts."""
        reply, failure = Response(status_code=_CLIENT_GONE), None
        async with create_task_group() as tasks:

            async def watch() -> None:
                while (await request.receive())["type"] != "http.disconnect":
                    pass
                tasks.cancel_scope.cancel()

            tasks.start_soon(watch)
            try:
                text = await to_thread.run_sync(work, limiter=self._limiter)
                reply = Response(text, media_type="application/json")
            except Exception as error:  # raised below, or the task group would wrap it
                failure = error
            tasks.cancel_scope.cancel()
        if failure:
            raise failure
        return reply
