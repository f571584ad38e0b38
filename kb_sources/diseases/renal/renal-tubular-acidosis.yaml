# yaml-language-server: $schema=../../schema/disease.json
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
  ace-inhibitor-use: 2
  calcineurin-inhibitor-use: 10
  carbonic-anhydrase-inhibitor-use: 10
  consanguinity: 5
  known-diabetes: 4
  known-kidney-disease: 5
  known-lupus: 3
  lithium-use: 4
  nsaid-use: 1.5
  potassium-raising-drug-use: 5
findings:
  acidemia: 0.78
  alkaline-urine: 0.15
  aminoaciduria: 0.05
  anorexia: 0.22
  bone-pain: 0.1
  constipation: 0.15
  course-days: 0.2
  course-hours: 0.05
  course-months: 0.6
  course-weeks: 0.15
  dehydration: 0.2
  diarrhea: 0.05
  ecg-long-qt: 0.07
  ecg-peaked-t-waves: 0.1
  ecg-u-waves: 0.1
  episodic-paralysis: 0.06
  failure-to-thrive: 0.12
  fatigue: 0.45
  flank-pain: 0.04
  generalized-weakness: 0.2
  growth-delay: 0.12
  high-ck: 0.05
  high-creatinine: 0.55
  hypercalciuria: 0.1
  hyperchloremia: 0.82
  hyperkalemia: 0.6
  hypocapnia: 0.5
  hypokalemia: 0.28
  hypophosphatemia: 0.28
  hyporeflexia: 0.08
  incidental-presentation: 0.45
  leg-weakness: 0.15
  low-aldosterone: 0.45
  low-bicarbonate: 0.94
  low-bone-density: 0.15
  low-gfr: 0.55
  low-renin: 0.4
  malaise: 0.16
  muscle-cramps: 0.17
  muscle-weakness: 0.35
  myalgia: 0.22
  nausea: 0.22
  nephrocalcinosis: 0.04
  nocturia: 0.22
  normal-gap-acidosis: 0.94
  polydipsia: 0.15
  polyuria: 0.18
  positive-urine-anion-gap: 0.75
  renal-potassium-wasting: 0.25
  respiratory-muscle-weakness: 0.01
  short-stature: 0.1
  symmetric-limb-weakness: 0.1
  tachypnea: 0.17
  unable-to-walk: 0.04
  urinary-frequency: 0.17
  urinary-stone-on-imaging: 0.06
  vomiting: 0.14
