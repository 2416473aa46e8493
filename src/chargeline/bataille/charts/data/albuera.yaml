title: Albuera 1811
extends: series
square:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french:
      any:    {4: [61, 66], 3: [55, 64], 2: [45, 61], 1: [35, 35]}
    british:
      any:    {4: [63, 66], 3: [61, 65], 2: [52, 63], 1: [43, 43]}
    kgl:
      any:    {4: [63, 66], 3: [61, 65], 2: [52, 63], 1: [43, 43]}
    lll:
      any:    {4: [63, 66], 3: [61, 65], 2: [52, 63], 1: [43, 43]}
    portuguese:
      any:    {4: [44, 56], 3: [41, 52], 2: [25, 41], 1: [21, 21]}
    spanish:
      any:    {4: [33, 55], 3: [31, 52], 2: [24, 41], 1: [21, 21]}
  modifiers: {leader: -6, line: -3, tags: {legere: -3, fusilier: -3}}
  nations:
    french: {tags: {grenadier: -3}}
    polish: {tags: {grenadier: -3}}
    kgl: {always: 3}
    lll: {always: 3}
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
    british: 5
    portuguese: 4
    spanish: 3
