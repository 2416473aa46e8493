title: Auerstaedt 1806
extends: series
square:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french:
      any:    {4: [64, 66], 3: [56, 65], 2: [51, 63], 1: [41, 41]}
    prussian:
      any:    {4: [64, 66], 3: [56, 65], 2: [51, 63], 1: [41, 41]}
  modifiers: {leader: -6, vs-light: 3, line: -3}
  nations:
    french: {tags: {legere: -2}}
    prussian: {tags: {guard: -4, grenadier: -4, fusilier: -3, jaeger: -3}}
stand:
  source: github.com/jcapuano328/lb.react. It gives several games this same list, so check yours.
  confidence: transcription
  modifiers: {flank: -12, rear: -6, skirmish: -12, line: 3, disordered: -6, routed: -12, square: 12,
              stream: 6, vs-lancers: -6, vs-heavy: -3, half-strength: -6, morale-level: -3}
recall:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french: 3
    prussian: 4
