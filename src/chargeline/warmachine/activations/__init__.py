"""An activation from its start to its end, its moves, and the abilities that interrupt them."""

from chargeline.warmachine.activations import moving_effects

# Importing it registers its kinds of effect with `attack.triggers`.
__all__ = ["moving_effects"]
