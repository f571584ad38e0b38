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
  influenza-test: 8
  sick-contact: 2
findings:
  calf-pain: 0.93
  calf-tenderness: 0.8
  cough: 0.42
  course-days: 0.38
  course-hours: 0.62
  fever: 0.55
  gait-disturbance: 0.72
  high-ck: 0.93
  high-transaminases: 0.55
  leg-pain: 0.92
  leukopenia: 0.45
  myalgia: 0.7
  pain-on-passive-stretch: 0.35
  recent-viral-illness: 0.82
  rhinorrhea: 0.38
  sore-throat: 0.22
  sudden-onset: 0.5
  thrombocytopenia: 0.18
  toe-walking: 0.38
  unable-to-walk: 0.42
