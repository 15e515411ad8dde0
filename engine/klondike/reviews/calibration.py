CALIBRATION = {(d, p): (0, 1, 0) for d in (1, 3) for p in (None, 1, 3)}
