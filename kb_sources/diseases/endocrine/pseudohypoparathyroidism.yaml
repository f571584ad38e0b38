# yaml-language-server: $schema=../../schema/disease.json
name: Pseudohypoparathyroidism
synonyms: [Albright hereditary osteodystrophy, PTH resistance, pseudohypoparathyroidism type 1a, pseudohypoparathyroidism type 1b]
mondo: MONDO:0019992
icd10cm: [E20.1]
prior: 0.000002
ages: {"<15": 2, 15-44: 1, 45-64: 0.2, 65+: 0.05}
urgency: routine
course: chronic
risks:
  family-similar-illness: 6
findings:
  high-pth: 0.95
  hypocalcemia: 0.9
  hyperphosphatemia: 0.85
  gnas-mutation: 0.75
  course-months: 0.74
  tetany: 0.5
  short-fingers: 0.5
  basal-ganglia-calcification: 0.48
  short-stature: 0.45
  high-tsh: 0.45
  muscle-cramps: 0.42
  moon-face: 0.42
  paresthesia: 0.4
  obesity: 0.4
  seizure: 0.38
  ecg-long-qt: 0.38
  hypocalciuria: 0.38
  intellectual-disability: 0.3
  developmental-delay: 0.25
  soft-tissue-ossification: 0.25
  perioral-paresthesia: 0.22
  enamel-defects: 0.22
  fatigue: 0.22
  subcutaneous-nodules: 0.18
  cataract: 0.17
  course-weeks: 0.1
  course-hours: 0.08
  course-days: 0.08
