# yaml-language-server: $schema=../../schema/disease.json
name: Hypophosphatasia
synonyms: [adult hypophosphatasia, infantile hypophosphatasia, Rathbun disease]
mondo: MONDO:0018570
icd10cm: [E83.39]
expected: 0.000001
ages: {"<15": 2.5, 15-44: 0.8, 45-64: 1, 65+: 0.5}
usual_ages: {from: 0, to: 62}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
findings:
  abnormal-skull-shape: 0.1
  alpl-mutation: 0.9
  bone-bowing: 0.28
  bone-pain: 0.6
  chondrocalcinosis: 0.15
  course-days: 0.03
  course-months: 0.9
  course-weeks: 0.07
  enamel-defects: 0.15
  failure-to-thrive: 0.15
  family-skeletal-disorder: 0.4
  fatigue: 0.4
  foot-pain: 0.2
  fragility-fracture: 0.4
  hypercalcemia: 0.15
  hyperphosphatemia: 0.28
  joint-pain: 0.5
  loose-teeth: 0.5
  looser-zones: 0.28
  low-alkaline-phosphatase: 0.95
  low-bone-density: 0.5
  metaphyseal-fraying: 0.28
  metatarsal-fracture-seen: 0.28
  motor-delay: 0.15
  muscle-weakness: 0.4
  myalgia: 0.3
  nephrocalcinosis: 0.15
  rachitic-signs: 0.2
  seizure: 0.04
  short-limbs: 0.1
  short-stature: 0.28
  waddling-gait: 0.28
  large-fontanelle: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anemia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
