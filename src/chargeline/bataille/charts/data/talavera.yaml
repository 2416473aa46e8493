title: Talavera 1809
extends: series
square:
  source: github.com/jcapuano328/lb.react. Its +6 for being on a slope is left out.
  confidence: transcription
  rows:
    french:
      any:    {4: [54, 66], 3: [51, 62], 2: [35, 51], 1: [31, 42]}
    allies:
      any:    {4: [45, 63], 3: [36, 54], 2: [25, 46], 1: [21, 35]}
    british:
      any:    {4: [63, 66], 3: [61, 65], 2: [52, 63], 1: [43, 55]}
    kgl:
      any:    {4: [56, 66], 3: [53, 62], 2: [45, 54], 1: [34, 46]}
    spanish:
      any:    {4: [31, 51], 3: [25, 46], 2: [16, 32], 1: [13, 25]}
  modifiers: {leader: -6, line: -3, vs-light: 6, vs-lancers: 12, tags: {guard: -6, legere: -3}}
  nations:
    polish: {always: -6}
    dutch: {always: -3}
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
    spanish: 3
