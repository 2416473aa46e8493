"""How many random trials a test runs. CHARGELINE_TEST_SCALE=50 makes a long soak of them."""

import os


def scaled(trials):
    return max(1, round(trials * float(os.environ.get("CHARGELINE_TEST_SCALE", "1"))))
