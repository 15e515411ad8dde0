"""Past games, and every figure that follows from them. docs/history.md explains it."""
