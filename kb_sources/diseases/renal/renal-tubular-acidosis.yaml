# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Renal tubular acidosis
synonyms: [RTA, type 4 renal tubular acidosis]
mondo: MONDO:0001909
icd10cm: [N25.89]
expected: 0.0000032
ages: {"<15": 1.6, 15-44: 1.4, 45-64: 0.74, 65+: 0.32}
usual_ages: {from: 0.3, to: 60}
sexes: {male: 0.57, female: 1.4}
urgency: routine
course: chronic
risks:
  carbonic-anhydrase-inhibitor-use: 10
  consanguinity: 5
  known-lupus: 8
  known-sjogren-or-scleroderma: 60
  lithium-use: 4
  prior-kidney-stones: 5
  solvent-exposure: 6
findings:
  acidemia: 0.78
  alkaline-urine: 0.15
  aminoaciduria: 0.05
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
  diarrhea: 0.05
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
  hyperkalemia: 0.45
  hypocapnia: 0.5
  hypokalemia: 0.4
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
  nephrocalcinosis: 0.04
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
