title: Eylau 1807
extends: series
square:
  source: >-
    github.com/jcapuano328/lb.react. It gives no result for a French or Prussian 56 at 2 hexes.
    That is assumed to rout, so check yours.
  confidence: transcription
  rows:
    french:
      any:    {4: [64, 66], 3: [56, 65], 2: [46, 55], 1: [34, 34]}
    prussian:
      any:    {4: [64, 66], 3: [56, 65], 2: [46, 55], 1: [34, 34]}
    russian:
      any:    {4: [56, 65], 3: [46, 62], 2: [36, 56], 1: [31, 31]}
  modifiers: {leader: -6, line: -3, vs-light: 6, vs-lancers: 12, tags: {guard: -9, grenadier: -3}}
stand:
  source: github.com/jcapuano328/lb.react. It gives several games this same list, so check yours.
  confidence: transcription
  modifiers: {flank: -12, rear: -6, skirmish: -12, line: 3, disordered: -6, routed: -12, square: 12,
              stream: 6, vs-lancers: -6, vs-heavy: -3, half-strength: -6, morale-level: -3}
recall:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french: 2
    prussian: 2
    russian: 2
