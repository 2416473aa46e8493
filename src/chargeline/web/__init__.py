"""The web table: its server, its page (in `static`), and the offline site."""
