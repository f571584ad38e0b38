# yaml-language-server: $schema=../../schema/disease.json
name: Gitelman syndrome
synonyms: [Gitelman's syndrome, familial hypokalemia-hypomagnesemia, Gitelman variant of Bartter syndrome]
mondo: MONDO:0009904
icd10cm: []
prior: 0.000004
ages: {"<15": 0.8, 15-44: 2, 45-64: 0.6, 65+: 0.15}
urgency: routine
course: chronic
risks:
  consanguinity: 6
  family-similar-illness: 5
findings:
  hypokalemia: 0.95
  renal-potassium-wasting: 0.9
  slc12a3-mutation: 0.9
  high-renin: 0.85
  high-bicarbonate: 0.82
  high-urine-chloride: 0.82
  hypomagnesemia: 0.8
  hypocalciuria: 0.8
  fatigue: 0.68
  course-months: 0.65
  alkalemia: 0.65
  high-aldosterone: 0.62
  muscle-weakness: 0.58
  hypochloremia: 0.55
  muscle-cramps: 0.55
  salt-craving: 0.42
  paresthesia: 0.38
  nocturia: 0.38
  polydipsia: 0.32
  ecg-long-qt: 0.32
  ecg-u-waves: 0.32
  polyuria: 0.3
  dizziness: 0.3
  incidental-presentation: 0.28
  palpitations: 0.27
  tetany: 0.25
  hypotension: 0.25
  episodic-paralysis: 0.15
  joint-pain: 0.15
  course-weeks: 0.13
  course-days: 0.12
  course-hours: 0.1
  chondrocalcinosis: 0.1
  short-stature: 0.1
