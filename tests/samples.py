"""The sizes of seeded checks: small in an ordinary run, and large with --full."""

import pytest

is_full = False
"""Set by the root conftest, after the conftests are imported and before any test module is."""

full_only = pytest.mark.full_only


def sample(usual, full):
    return full if is_full else usual
