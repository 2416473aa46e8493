"""Answers for people to read. Each view takes a screen and the JSON of an answer."""
