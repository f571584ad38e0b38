# yaml-language-server: $schema=../../schema/disease.json
name: Opsoclonus-myoclonus syndrome
synonyms: [opsoclonus-myoclonus-ataxia syndrome, dancing eye syndrome, Kinsbourne syndrome]
mondo: MONDO:0015247
icd10cm: [G25.3]
expected: 0.0000005
ages: {"<15": 3, 15-44: 0.7, 45-64: 0.8, 65+: 0.6}
usual_ages: {from: 1, to: 66}
urgency: urgent
course: acute
risks:
  known-cancer: 3
  recent-viral-illness: 6
findings:
  adrenal-mass: 0.15
  ataxia: 0.88
  confusion: 0.15
  course-days: 0.5
  course-hours: 0.05
  course-months: 0.1
  course-weeks: 0.35
  csf-high-protein: 0.3
  csf-pleocytosis: 0.3
  developmental-regression: 0.15
  dizziness: 0.4
  drooling: 0.1
  dysarthria: 0.3
  gait-disturbance: 0.75
  high-urine-hva: 0.1
  hypotonia: 0.15
  insomnia: 0.4
  intention-tremor: 0.3
  irritability: 0.55
  mutism: 0.1
  myoclonus: 0.88
  nausea: 0.4
  oligoclonal-bands: 0.3
  onconeural-antibody: 0.15
  opsoclonus: 0.95
  oscillopsia: 0.4
  posterior-mediastinal-mass: 0.08
  steroid-responsive: 0.55
  tremor: 0.55
  truncal-ataxia: 0.75
  unable-to-walk: 0.4
  vertigo: 0.4
  vomiting: 0.4
