# yaml-language-server: $schema=../../schema/disease.json
name: Gitelman syndrome
synonyms: [Gitelman's syndrome, familial hypokalemia-hypomagnesemia, Gitelman variant of Bartter syndrome]
mondo: MONDO:0009904
icd10cm: [N25.89]
expected: 0.000004
ages: {"<15": 0.8, 15-44: 2, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 9, to: 56}
urgency: routine
course: chronic
risks:
  consanguinity: 6
  family-similar-illness: 5
findings:
  abdominal-pain: 0.08
  alkalemia: 0.65
  chondrocalcinosis: 0.1
  constipation: 0.14
  course-days: 0.12
  course-hours: 0.1
  course-months: 0.65
  course-weeks: 0.13
  dizziness: 0.3
  ecg-long-qt: 0.32
  ecg-u-waves: 0.32
  episodic-course: 0.35
  episodic-paralysis: 0.15
  fatigue: 0.68
  generalized-weakness: 0.5
  high-aldosterone: 0.62
  high-bicarbonate: 0.82
  high-ck: 0.08
  high-renin: 0.85
  high-urine-chloride: 0.82
  hypocalciuria: 0.8
  hypochloremia: 0.55
  hypokalemia: 0.95
  hypomagnesemia: 0.8
  hyponatremia: 0.12
  hypophosphatemia: 0.12
  hypotension: 0.25
  incidental-presentation: 0.28
  joint-pain: 0.15
  leg-weakness: 0.25
  malaise: 0.24
  muscle-cramps: 0.55
  muscle-weakness: 0.58
  myalgia: 0.22
  nocturia: 0.38
  palpitations: 0.27
  paresthesia: 0.38
  perioral-paresthesia: 0.14
  polydipsia: 0.32
  polyuria: 0.3
  renal-potassium-wasting: 0.9
  salt-craving: 0.42
  seizure: 0.03
  short-stature: 0.1
  slc12a3-mutation: 0.9
  syncope: 0.06
  tetany: 0.25
  urinary-frequency: 0.14
  vomiting: 0.1
  failure-to-thrive: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  absent-puberty: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bedwetting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypermagnesemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypocalcemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proteinuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
