# yaml-language-server: $schema=../../schema/disease.json
name: Bartter syndrome
synonyms: [Bartter's syndrome, antenatal Bartter syndrome, hyperprostaglandin E syndrome]
mondo: MONDO:0015231
icd10cm: [E26.81]
prior: 0.000002
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.1, 65+: 0.03}
urgency: urgent
course: chronic
risks:
  consanguinity: 15
  premature-birth: 6
  polyhydramnios: 60
  family-similar-illness: 4
findings:
  hypokalemia: 0.93
  high-renin: 0.92
  high-bicarbonate: 0.88
  renal-potassium-wasting: 0.88
  high-urine-chloride: 0.85
  high-aldosterone: 0.85
  bartter-mutation: 0.82
  course-months: 0.8
  alkalemia: 0.75
  hypochloremia: 0.75
  polyuria: 0.72
  hypercalciuria: 0.62
  polydipsia: 0.62
  failure-to-thrive: 0.6
  growth-delay: 0.55
  dehydration: 0.52
  nephrocalcinosis: 0.48
  dilute-urine: 0.45
  vomiting: 0.42
  muscle-weakness: 0.42
  hyponatremia: 0.38
  fatigue: 0.35
  constipation: 0.25
  salt-craving: 0.25
  muscle-cramps: 0.25
  hypomagnesemia: 0.2
  hypotension: 0.18
  developmental-delay: 0.18
  course-weeks: 0.12
  triangular-face: 0.12
  course-days: 0.08
  sensorineural-hearing-loss: 0.08
