"""The cost of the stuck test on the known positions."""

import time

from .support import game_of, report, rows


def run(full: bool) -> None:
    times, wrong = [], 0
    for row in rows("positions.tsv"):
        game = game_of(row)
        start = time.perf_counter()
        status = game.status
        times.append(time.perf_counter() - start)
        legal = sorted(map(str, game.legal_moves()))
        wrong += status != row["status"] or legal != sorted(row["legal"].split())
    report(f"Wrong statuses or move lists, of {len(times)}", str(wrong))
    report("Slowest stuck test", f"{max(times) * 1000:.2f} ms")
