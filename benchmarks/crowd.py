"""A crowd on a server that this script starts on loopback. It reads /proc, so it needs Linux.

Visitors speak Streamlit's own protocol, because thirty browsers would not fit beside the server.
"""

import asyncio
import os
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks import report
from benchmarks.driving import Server, serving
from bingo.games import GAMES
from bingo.patterns import named_patterns

VISITORS, SECONDS, SETTINGS, RUSHES = 30, 120, 2_000, 5
LARGEST_JOBS = (
    "sandbox?game=90&cards=100000&games=10000000&tab=variance&until=1&within=0.0001",
    "seed_explorer?games=100000000&draw=fair",
    "shuffles?size=100&passes=12&trials=1000000&mode=interpreted&timings=10000",
)


def some_address(rng: Random) -> str:
    """Where a visitor goes next, nearly always with settings that no one has used."""
    game = rng.choice(["75", "75", *GAMES])
    room = f"game={game}&pattern={rng.choice(list(named_patterns(GAMES[game])))}"
    room += f"&cards={int(10 ** rng.uniform(0, 3))}&rng={rng.randrange(1000)}"
    drawing = "-".join(f"{rng.getrandbits(5) & rng.getrandbits(5) | 1:05b}" for _ in range(5))
    seed = f"seed_explorer?seed={rng.randrange(65_536):04X}"
    choices = {
        "": 4,
        seed: 30,
        f"{seed}&tab=watch&holder=red": 8,
        f"atlas?win-rate={rng.randrange(20, 30)}-40&sort={rng.choice(['best', 'fairest'])}": 6,
        "findings": 3,
        f"sandbox?{room}": 20,
        f"sandbox?{room}&tab={rng.choice(['variance', 'variance', 'room-size'])}": 5,
        f"sandbox?pattern=drawn-{drawing}": 2,
        f"planner?game={game}&players={rng.randrange(5, 200)}": 5,
        f"shuffles?size={rng.randrange(3, 101)}&tab={rng.choice(['speed', 'fairness'])}": 3,
        f"card_maker?game={game}&rng={rng.randrange(1000)}": 4,
        f"card_check?tab={rng.choice(['cards', 'cards', 'fairness'])}": 2,
    }
    return rng.choices(list(choices), list(choices.values()))[0]


@asynccontextmanager
async def visitor(server: Server) -> AsyncIterator[ClientConnection]:
    """A new session."""
    address = f"{server.url.replace('http', 'ws')}/_stcore/stream"
    async with connect(
        address, max_size=None, proxy=None, open_timeout=60, ping_interval=None
    ) as line:
        yield line


async def view(line: ClientConnection, address: str) -> float:
    """The seconds until a page is sent whole. A traceback on it ends the benchmark."""
    request, start = BackMsg(), time.perf_counter()
    request.rerun_script.page_name, _, request.rerun_script.query_string = address.partition("?")
    await line.send(request.SerializeToString())
    async with asyncio.timeout(120):
        while not (message := ForwardMsg.FromString(await line.recv(False))).HasField(
            "script_finished"
        ):
            if message.delta.new_element.HasField("exception") or message.HasField(
                "page_not_found"
            ):
                raise SystemExit(f"An error on /{address}: {message}")
    return time.perf_counter() - start


def megabytes(server: Server, kind: str = "VmRSS") -> float:
    """The server's memory now, or with VmHWM at its peak."""
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(status.partition(f"{kind}:")[2].split()[0]) * 1024 / 1e6


def busy_seconds(server: Server) -> float:
    """The processor time that the server has used."""
    fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def crowd(server: Server) -> None:
    """Everyone arrives at once before anything is compiled, and reads each view for 2 to 8 s."""
    end, waits = time.monotonic() + SECONDS, []

    async def browse(rng: Random) -> None:
        async with visitor(server) as line:
            await view(line, "seed_explorer?seed=1F68")
            while time.monotonic() < end:
                await asyncio.sleep(rng.uniform(2, 8))
                waits.append(await view(line, some_address(rng)))

    await asyncio.gather(*(browse(Random(number)) for number in range(VISITORS)))
    typical, slow = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
    report.result(
        f"{VISITORS} visitors: {len(waits)} views, no error",
        f"median {typical:.2f} s, 95% within {slow:.1f} s",
    )
    peak = megabytes(server, "VmHWM")
    report.result("Peak memory", f"{peak:.0f} MB", "under 1 GB", peak < 1000)


async def rushes() -> None:
    """Visitors reach different pages of a new server together, while it is still importing."""

    async def arrive(server: Server, rng: Random, seconds: int) -> None:
        await asyncio.sleep(rng.uniform(0, seconds))
        async with visitor(server) as line:
            await view(line, some_address(rng))

    for seconds in range(RUSHES):
        with serving() as server:
            rngs = (Random(f"{seconds} {number}") for number in range(VISITORS))
            await asyncio.gather(*(arrive(server, rng, seconds) for rng in rngs))
    report.result(f"{VISITORS} first requests to each of {RUSHES} new servers", "no error")


async def many_settings(server: Server) -> None:
    """Memory after each quarter of many different views."""
    rng, levels = Random(VISITORS), []
    seen: set[str] = set()

    async def browse(until: int) -> None:
        async with visitor(server) as line:
            while len(seen) < until:
                if (address := some_address(rng)) not in seen:
                    seen.add(address)
                    await view(line, address)

    for quarter in (1, 2, 3, 4):
        await asyncio.gather(*(browse(quarter * SETTINGS // 4) for _ in range(2)))
        levels.append(megabytes(server))
    figure = ", ".join(f"{level:.0f}" for level in levels) + " MB"
    report.result(
        f"Memory over {SETTINGS:,} settings", figure, "levels off", levels[3] < 1.05 * levels[1]
    )
    peak = megabytes(server, "VmHWM")
    report.result("Peak memory by then", f"{peak:.0f} MB", "under 1 GB", peak < 1000)


async def largest_jobs(server: Server) -> None:
    """Another visitor's wait during each job, and the work that is done once it is abandoned."""
    for number, job in enumerate(LARGEST_JOBS):
        async with visitor(server) as other, visitor(server) as greedy:
            running = asyncio.create_task(view(greedy, job))
            await asyncio.sleep(0.5)
            waits = [
                await view(other, f"sandbox?cards=20&rng={5000 + 9 * number + n}") for n in range(3)
            ]
            if running.done():
                raise SystemExit(f"/{job} ended too soon to tell anything.")
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running
        report.seconds(
            f"A new simulation during the largest {job.partition('?')[0]}", max(waits), 2
        )
        await asyncio.sleep(0.5)
        before = busy_seconds(server)
        await asyncio.sleep(2)
        report.seconds(
            "  work done from 0.5 s after abandoning it", busy_seconds(server) - before, 0.2
        )


async def main() -> None:
    """Measure and print."""
    report.heading("A crowd")
    with TemporaryDirectory() as empty, serving(environment={"NUMBA_CACHE_DIR": empty}) as server:
        await crowd(server)
        await largest_jobs(server)
        await many_settings(server)
    await rushes()


if __name__ == "__main__":
    asyncio.run(main())
