import gc

from hypothesis import HealthCheck, settings

# Searches make millions of tuples and no cycles, and the usual threshold keeps going through them.
gc.set_threshold(200_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
