"""Written by tools/fit_chance.py: by draw and passes, weights of `evidence`."""

CALIBRATION: dict[tuple[int, int | None], tuple[float, ...]] = {
    (1, None): (0.387, 0.926, -0.02),
    (1, 3): (0.865, 0.815, -0.031),
    (1, 1): (-0.87, 1.163, 0.085),
    (3, None): (0.828, 0.961, -0.039),
    (3, 3): (0.153, 0.895, -0.008),
    (3, 1): (-0.202, 0.657, -0.89),
}
