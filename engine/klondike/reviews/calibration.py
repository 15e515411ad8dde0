"""Written by tools/fit_chance.py: by draw and passes, weights of `evidence`."""

CALIBRATION: dict[tuple[int, int | None], tuple[float, ...]] = {
    (1, None): (0.393, 0.906, -0.018),
    (1, 3): (0.844, 0.723, -0.017),
    (1, 1): (-0.158, 1.104, 0.049),
    (3, None): (0, 1, 0),
    (3, 3): (0, 1, 0),
    (3, 1): (0, 1, 0),
}
