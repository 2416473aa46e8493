"""W1: shapes, distances, current statistics, and the ground on which a base can stand."""
