"""Moving a base: charges (W4), advances (W9), tramples, and pushes, slams and throws (W11)."""
