# yaml-language-server: $schema=../../schema/disease.json
name: Distal renal tubular acidosis
synonyms: [type 1 renal tubular acidosis, distal RTA, dRTA]
mondo: MONDO:0015827
icd10cm: [N25.89]
expected: 0.000008
ages: {"<15": 1.5, 15-44: 1.3, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 0.3, to: 60}
sexes: {male: 1, female: 2.5}
urgency: urgent
course: chronic
broader: renal-tubular-acidosis
risks:
  known-sjogren-or-scleroderma: 60
  known-lupus: 8
  prior-kidney-stones: 5
  consanguinity: 5
  lithium-use: 4
  carbonic-anhydrase-inhibitor-use: 10
  solvent-exposure: 6
findings:
  acidemia: 0.78
  alkaline-urine: 0.92
  ana-positive: 0.32
  anorexia: 0.22
  anti-la: 0.2
  anti-ro: 0.3
  bone-pain: 0.2
  constipation: 0.15
  course-days: 0.2
  course-hours: 0.15
  course-months: 0.5
  course-weeks: 0.15
  dehydration: 0.2
  dry-eyes: 0.22
  dry-mouth: 0.25
  ecg-long-qt: 0.2
  ecg-u-waves: 0.3
  episodic-paralysis: 0.28
  failure-to-thrive: 0.25
  fatigue: 0.45
  flank-pain: 0.15
  generalized-weakness: 0.2
  growth-delay: 0.25
  high-ck: 0.17
  high-creatinine: 0.25
  hypercalciuria: 0.52
  hyperchloremia: 0.82
  hypocapnia: 0.5
  hypokalemia: 0.85
  hypophosphatemia: 0.28
  hyporeflexia: 0.27
  leg-weakness: 0.42
  low-bicarbonate: 0.94
  low-bone-density: 0.32
  malaise: 0.16
  muscle-cramps: 0.17
  muscle-weakness: 0.62
  myalgia: 0.22
  nausea: 0.22
  nephrocalcinosis: 0.58
  nocturia: 0.22
  normal-gap-acidosis: 0.94
  polydipsia: 0.32
  polyuria: 0.38
  positive-urine-anion-gap: 0.85
  renal-potassium-wasting: 0.72
  respiratory-muscle-weakness: 0.06
  sensorineural-hearing-loss: 0.1
  short-stature: 0.22
  symmetric-limb-weakness: 0.38
  tachypnea: 0.17
  unable-to-walk: 0.18
  urinary-frequency: 0.17
  urinary-stone-on-imaging: 0.32
  vomiting: 0.27
  aminoaciduria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
