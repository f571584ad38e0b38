# yaml-language-server: $schema=../../schema/disease.json
name: Benign acute childhood myositis
synonyms: [viral myositis, influenza myositis, myalgia cruris epidemica]
icd10cm: [M60.86]
expected: 0.00002
ages: {"<15": 6, 15-44: 0.1, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 3, to: 12}
sexes: {male: 2.5, female: 1}
urgency: routine
course: acute
risks:
  sick-contact: 2
findings:
  anorexia: 0.2
  calf-pain: 0.93
  calf-tenderness: 0.8
  cough: 0.42
  course-days: 0.38
  course-hours: 0.62
  extreme-ck: 0.18
  fatigue: 0.35
  fever: 0.45
  flu-like-illness: 0.35
  gait-disturbance: 0.72
  headache: 0.18
  high-ck: 0.93
  high-transaminases: 0.55
  influenza-test: 0.6
  leg-pain: 0.92
  leg-weakness: 0.2
  leukopenia: 0.45
  malaise: 0.35
  muscle-tenderness: 0.8
  myalgia: 0.7
  myoglobinuria: 0.03
  nasal-congestion: 0.25
  neutropenia: 0.35
  pain-on-passive-stretch: 0.35
  posterior-thigh-pain: 0.1
  recent-respiratory-infection: 0.55
  recent-viral-illness: 0.82
  rhinorrhea: 0.38
  sore-throat: 0.22
  sudden-onset: 0.5
  thrombocytopenia: 0.18
  toe-walking: 0.38
  unable-to-bear-weight: 0.65
  unable-to-walk: 0.3
  vomiting: 0.1
  wide-based-gait: 0.2
  worse-in-morning: 0.25
  worse-with-use: 0.45
