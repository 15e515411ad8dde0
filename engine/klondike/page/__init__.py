"""The engine's side of the page. Nothing here is public: it ships with the page that calls it."""
