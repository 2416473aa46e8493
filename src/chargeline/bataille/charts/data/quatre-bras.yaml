title: Quatre Bras 1815
extends: series
square:
  source: github.com/jcapuano328/lb.react. Its row for the Anglo-allied army is `other` here.
  confidence: transcription
  rows:
    french:
      any:    {4: [63, 66], 3: [56, 65], 2: [46, 63], 1: [43, 43]}
    other:
      any:    {4: [63, 65], 3: [56, 64], 2: [46, 61], 1: [41, 41]}
  modifiers: {leader: -6, vs-light: 6, vs-lancers: 12}
  nations:
    hanoverian: {always: 5, tags: {landwehr: 2}}  # 5 for regulars and 7 for Landwehr
    dutch: {tags: {militia: 7}}
    belgian: {tags: {line-infantry: 5}}
    brunswick: {tags: {line-infantry: 7, leib: 4, avant-garde: 4, legere: 4}}
    nassau: {always: 3}
stand:
  source: github.com/jcapuano328/lb.react. It gives several games this same list, so check yours.
  confidence: transcription
  modifiers: {flank: -12, rear: -6, vs-lancers: -3, vs-heavy: -6, half-strength: -6, morale-level: -3}
recall:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french: 3
    polish: 3
    british: 5
    kgl: 4
    belgian: 3
    dutch: 4
    brunswick: 4
    hanoverian: 5
