"""W7: the arithmetic of an attack and its damage, shared by the referee and the odds."""
