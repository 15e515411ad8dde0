"""Runs first. The collector stays off: walking a search's states would stall a move, start-up
leaves little garbage, and the engine makes no cycles."""

import gc

gc.disable()
