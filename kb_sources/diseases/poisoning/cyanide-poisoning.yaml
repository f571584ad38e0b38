# yaml-language-server: $schema=../../schema/disease.json
name: Cyanide poisoning
synonyms:
  - cyanide toxicity
  - hydrogen cyanide poisoning
  - prussic acid poisoning
  - amygdalin poisoning
mondo: MONDO:0018754
icd10cm: [T65.0, T57.3]
expected: 0.0000015
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.1, 65+: 0.8}
usual_ages: {from: 17, to: 68}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
risks:
  burns: 40
  smoke-inhalation: 500
  suicide-attempt: 20
  toxic-ingestion: 60
findings:
  abdominal-pain: 0.14
  acidemia: 0.85
  agitation: 0.22
  altered-mental-status: 0.85
  anxiety: 0.24
  basal-ganglia-signal: 0.1
  bradycardia: 0.22
  bradypnea: 0.24
  cardiac-arrest: 0.24
  cherry-red-skin: 0.14
  chest-tightness: 0.14
  coma: 0.55
  confusion: 0.42
  course-days: 0.03
  course-hours: 0.95
  cyanide-source: 0.7
  dizziness: 0.38
  dyspnea: 0.48
  flushing: 0.14
  generalized-weakness: 0.25
  headache: 0.38
  high-anion-gap: 0.88
  high-carboxyhemoglobin: 0.32
  high-cyanide-level: 0.85
  high-lactate: 0.95
  high-troponin: 0.2
  hyperglycemia: 0.35
  hyperventilation: 0.25
  hypocapnia: 0.3
  hypotension: 0.55
  leukocytosis: 0.35
  low-bicarbonate: 0.85
  mydriasis: 0.38
  nausea: 0.32
  palpitations: 0.17
  pulmonary-edema: 0.12
  rapid-progression: 0.62
  respiratory-failure: 0.45
  seizure: 0.3
  shock: 0.4
  sluggish-pupils: 0.3
  sudden-onset: 0.82
  sweating: 0.17
  syncope: 0.25
  tachycardia: 0.52
  tachypnea: 0.52
  very-high-lactate: 0.78
  vomiting: 0.32
