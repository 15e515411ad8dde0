"""Deals that are proved winnable: of a chosen difficulty, or for a date."""
