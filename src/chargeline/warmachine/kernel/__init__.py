"""The value of a run of activations against one target, with both sides at their best.

| To | Read |
|---|---|
| Ask | `fight` says who acts where, and `solving.Solver` values it by one `search` or several. |
| Compile | `script` runs the referee's attack sequence in silence, and records it as `steps`. |
| Lay out | `graph`, `activation` and `attacks` turn those into `nodes`. |
| Count | `condition`, `damage` and `grids` do the arithmetic, and `endings` gives the outcomes. |

`bearing` says which shortcuts the abilities allow, and `casualties` what harm to others sets off.
No ability is named here.
"""
