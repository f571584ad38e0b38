# yaml-language-server: $schema=../../schema/disease.json
name: Caustic ingestion
synonyms:
  - corrosive ingestion
  - corrosive poisoning
  - lye ingestion
  - caustic esophageal injury
  - corrosive esophagitis
  - acid ingestion
icd10cm: [T54.1, T54.2, T54.3, T54.9, T28.5, T28.6]
expected: 0.000035
ages: {"<15": 3, 15-44: 1, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 1.2, to: 65}
urgency: emergency
course: acute
risks:
  known-bipolar-or-psychosis: 3
  known-depression: 3
findings:
  abdominal-pain: 0.55
  acidemia: 0.17
  black-esophageal-mucosa: 0.08
  bowel-perforation-seen: 0.03
  burn-wound: 0.17
  caustic-exposure: 0.95
  corrosive-mucosal-injury: 0.78
  cough: 0.2
  course-days: 0.07
  course-hours: 0.9
  course-months: 0.01
  course-weeks: 0.02
  drooling: 0.55
  dysphagia: 0.6
  dyspnea: 0.2
  epigastric-pain: 0.45
  epigastric-tenderness: 0.32
  esophageal-stricture: 0.1
  esophageal-ulcer: 0.35
  facial-swelling: 0.17
  fever: 0.14
  fussiness: 0.2
  gastric-erosions: 0.35
  hematemesis: 0.24
  high-crp: 0.35
  high-lactate: 0.17
  hoarseness: 0.18
  hypotension: 0.08
  laryngeal-edema: 0.17
  leukocytosis: 0.48
  low-bicarbonate: 0.22
  melena: 0.06
  mouth-pain: 0.62
  nausea: 0.38
  odynophagia: 0.68
  oral-erosions: 0.58
  oral-ulcers: 0.38
  peritoneal-signs: 0.06
  pharyngeal-erythema: 0.52
  pneumomediastinum: 0.03
  pneumoperitoneum: 0.03
  poor-feeding: 0.17
  respiratory-distress: 0.14
  sore-throat: 0.58
  stridor: 0.11
  substernal-chest-pain: 0.35
  sudden-onset: 0.65
  suicidal-ideation: 0.22
  suicide-attempt: 0.35
  tachycardia: 0.48
  tachypnea: 0.25
  toxic-ingestion: 0.8
  uvular-edema: 0.14
  vomiting: 0.6
