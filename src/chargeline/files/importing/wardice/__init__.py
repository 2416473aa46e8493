"""Alvaro Isorna's public Warmachine data. What it lacks is named, and never guessed."""
