"""An activation from its start to its end: its moves, power attacks, buffs and special actions."""
