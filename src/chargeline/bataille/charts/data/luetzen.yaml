title: Lützen 1813
extends: series
square:
  source: >-
    github.com/jcapuano328/lb.react. It has no rows for France's allies. Three cells give no result
    for 66, which is assumed to rout.
  confidence: transcription
  rows:
    french:
      any:    {4: [64, 66], 3: [61, 65], 2: [51, 63], 1: [33, 52]}
    prussian:
      any:    {4: [64, 66], 3: [56, 66], 2: [43, 56], 1: [33, 46]}
    russian:
      any:    {4: [65, 66], 3: [56, 66], 2: [46, 63], 1: [36, 56]}
  modifiers: {leader: -6, vs-lancers: 6, morale-level: 3}
  nations:
    french: {tags: {provisional: 6, fourth-battalion: 6, provisional-light: 3, old-guard: -3}}
    prussian: {tags: {guard: -3}}
    russian: {tags: {guard: -3}}
    italian: {tags: {guard: -3}}
    hessian: {tags: {guard: -3}}
    neapolitan: {always: 3}
    croat: {always: 3}
stand:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  modifiers: {flank: -12, rear: -6, skirmish: -12, line: 3, disordered: -6, routed: -12, square: 12,
              stream: 6, vs-lancers: -3, vs-heavy: -6, half-strength: -6, morale-level: -3}
recall:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french: {any: 4, tags: {guard: 3}}
    prussian: {any: 4, tags: {guard: 3}}
    russian: {any: 3, tags: {guard: 2}}
