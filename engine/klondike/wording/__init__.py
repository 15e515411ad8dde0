"""Everything that the engine says to a player: whole sentences, with named blanks."""
