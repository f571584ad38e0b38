# yaml-language-server: $schema=../../schema/disease.json
name: Acute torticollis
synonyms: [wry neck, acute neck spasm, acquired torticollis]
icd10cm: [M43.6]
expected: 0.0002
ages: {"<15": 1.5, 15-44: 1.4, 45-64: 0.7, 65+: 0.4}
usual_ages: {from: 5, to: 50}
urgency: routine
course: acute
risks:
  recent-respiratory-infection: 2
  sports-injury: 2
findings:
  anxiety: 0.08
  arm-pain: 0.08
  arm-radiation: 0.06
  cervical-lymphadenopathy: 0.06
  course-days: 0.32
  course-hours: 0.65
  course-weeks: 0.03
  crying-spells: 0.05
  dizziness: 0.03
  ear-pain: 0.04
  functional-impairment: 0.1
  fussiness: 0.05
  headache: 0.22
  insomnia: 0.12
  local-tenderness: 0.35
  muscle-cramps: 0.3
  muscle-tenderness: 0.45
  muscle-tension: 0.4
  myalgia: 0.2
  neck-muscle-tenderness: 0.82
  neck-pain: 0.95
  neck-stiffness: 0.55
  neck-twisting: 0.7
  nsaid-response: 0.22
  occipital-headache: 0.12
  pain-on-changing-position: 0.25
  pain-on-passive-motion: 0.3
  paraspinal-tenderness: 0.35
  reduced-neck-motion: 0.9
  relief-with-rest: 0.3
  severe-pain: 0.2
  shoulder-pain: 0.22
  sudden-onset: 0.55
  upper-back-pain: 0.22
  worse-in-morning: 0.35
  worse-with-use: 0.7
