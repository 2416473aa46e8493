"""The state that the referee works on, and the bookkeeping that all actions share."""
