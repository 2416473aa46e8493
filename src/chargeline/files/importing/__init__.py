"""Players' own data: profiles, army lists and orders of battle."""
