# yaml-language-server: $schema=../../schema/disease.json
name: Bartter syndrome
synonyms: [Bartter's syndrome, antenatal Bartter syndrome, hyperprostaglandin E syndrome]
mondo: MONDO:0015231
icd10cm: [E26.81]
expected: 0.000002
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 0.02, to: 24}
urgency: urgent
course: chronic
risks:
  consanguinity: 15
  premature-birth: 6
  polyhydramnios: 60
  family-similar-illness: 4
findings:
  alkalemia: 0.75
  bartter-mutation: 0.82
  bedwetting: 0.14
  constipation: 0.25
  course-days: 0.08
  course-months: 0.8
  course-weeks: 0.12
  dehydration: 0.52
  developmental-delay: 0.18
  diarrhea: 0.12
  dilute-urine: 0.45
  ecg-long-qt: 0.22
  ecg-u-waves: 0.3
  failure-to-thrive: 0.6
  fatigue: 0.35
  fever: 0.14
  growth-delay: 0.55
  high-aldosterone: 0.85
  high-bicarbonate: 0.88
  high-creatinine: 0.17
  high-renin: 0.92
  high-urine-chloride: 0.85
  hypercalciuria: 0.62
  hyperuricemia: 0.25
  hypochloremia: 0.75
  hypokalemia: 0.93
  hypomagnesemia: 0.2
  hyponatremia: 0.38
  hypotension: 0.18
  hypotonia: 0.18
  lethargy: 0.18
  muscle-cramps: 0.25
  muscle-weakness: 0.42
  nausea: 0.42
  nephrocalcinosis: 0.48
  nocturia: 0.3
  paresthesia: 0.12
  polydipsia: 0.62
  polyuria: 0.72
  poor-feeding: 0.28
  renal-potassium-wasting: 0.88
  salt-craving: 0.25
  sensorineural-hearing-loss: 0.08
  short-stature: 0.42
  symptoms-since-childhood: 0.5
  tetany: 0.08
  triangular-face: 0.12
  urinary-frequency: 0.32
  vomiting: 0.42
