title: Ligny 1815
extends: series
square:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french:
      any:    {4: [64, 66], 3: [61, 65], 2: [51, 63], 1: [33, 52]}
    prussian:
      any:    {4: [64, 66], 3: [56, 66], 2: [43, 56], 1: [33, 46]}
  modifiers: {leader: -6, vs-lancers: 6}
  nations:
    french: {tags: {old-guard: -6, young-guard: -3, legere: -3}}
stand:
  source: github.com/jcapuano328/lb.react. It gives several games this same list, so check yours.
  confidence: transcription
  modifiers: {flank: -12, rear: -6, vs-lancers: -3, vs-heavy: -6, half-strength: -6, morale-level: -3}
recall:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french: {any: 3, tags: {guard: 2}}
    prussian: {any: 4, tags: {guard: 3}}
