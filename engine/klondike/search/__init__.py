"""What every search shares: sets of cards, steps, and work that can be paused."""
