# yaml-language-server: $schema=../../schema/disease.json
name: Pseudohypoparathyroidism
synonyms: [Albright hereditary osteodystrophy, PTH resistance, pseudohypoparathyroidism type 1a, pseudohypoparathyroidism type 1b]
mondo: MONDO:0019992
icd10cm: [E20.1]
expected: 0.000002
ages: {"<15": 2, 15-44: 1, 45-64: 0.2, 65+: 0.05}
usual_ages: {from: 2, to: 40}
urgency: routine
course: chronic
risks:
  family-similar-illness: 6
findings:
  basal-ganglia-calcification: 0.48
  calcinosis-cutis: 0.22
  cataract: 0.17
  course-days: 0.08
  course-hours: 0.08
  course-months: 0.74
  course-weeks: 0.1
  developmental-delay: 0.25
  distal-paresthesia: 0.32
  dysmorphic-features: 0.4
  dystonia: 0.07
  ecg-long-qt: 0.38
  enamel-defects: 0.22
  fatigue: 0.22
  flat-nasal-bridge: 0.25
  generalized-seizure: 0.3
  gnas-mutation: 0.75
  high-alkaline-phosphatase: 0.22
  high-ck: 0.17
  high-pth: 0.95
  high-tsh: 0.45
  hyperphosphatemia: 0.85
  hypocalcemia: 0.9
  hypocalciuria: 0.38
  intellectual-disability: 0.3
  irregular-menses: 0.14
  learning-difficulty: 0.3
  low-thyroid-hormone: 0.17
  low-vitamin-d: 0.35
  moon-face: 0.42
  muscle-cramps: 0.42
  obesity: 0.4
  paresthesia: 0.4
  perioral-paresthesia: 0.22
  seizure: 0.38
  short-fingers: 0.5
  short-stature: 0.45
  small-hands-feet: 0.3
  soft-tissue-ossification: 0.25
  subcutaneous-nodules: 0.18
  symptoms-since-childhood: 0.4
  syncope: 0.06
  tetany: 0.5
