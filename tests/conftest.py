import gc

from hypothesis import HealthCheck, settings

from tests.samples import sample

# Searches make millions of tuples and no cycles, and the usual threshold keeps going through them.
gc.set_threshold(200_000)


def pytest_configure():
    settings.register_profile(
        "seeded",
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=sample(60, 400),
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")
