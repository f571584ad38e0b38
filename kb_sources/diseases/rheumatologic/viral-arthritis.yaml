# yaml-language-server: $schema=../../schema/disease.json
name: Viral arthritis
synonyms: [viral polyarthritis, parvovirus arthritis, postviral arthritis]
icd10cm: [M01.X]
expected: 0.000025
ages: {"<15": 0.7, 15-44: 1.8, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 7, to: 60}
sexes: {male: 1, female: 2.3}
urgency: routine
course: acute
risks:
  daycare-contact: 3
  recent-respiratory-infection: 3
  recent-vaccination: 2
  recent-viral-illness: 6
  sick-contact: 3
findings:
  ana-positive: 0.12
  anemia: 0.1
  ankle-pain: 0.32
  chills: 0.12
  course-days: 0.58
  course-hours: 0.02
  course-weeks: 0.4
  elbow-pain: 0.14
  fatigue: 0.58
  fever: 0.42
  flu-like-illness: 0.42
  foot-pain: 0.22
  hand-joint-pain: 0.7
  hand-swelling: 0.3
  headache: 0.22
  high-crp: 0.35
  high-esr: 0.3
  high-transaminases: 0.12
  joint-pain: 0.95
  joint-stiffness: 0.55
  joint-swelling: 0.55
  joint-tenderness: 0.45
  knee-pain: 0.45
  lacy-rash: 0.12
  leukopenia: 0.1
  low-grade-fever: 0.3
  lymphadenopathy: 0.14
  maculopapular-rash: 0.35
  malaise: 0.4
  mcp-arthritis: 0.35
  migratory-arthritis: 0.12
  morning-stiffness: 0.55
  myalgia: 0.42
  nsaid-response: 0.4
  parvovirus-test: 0.35
  pip-arthritis: 0.38
  polyarthralgia: 0.88
  pruritus: 0.08
  puffy-fingers: 0.2
  rash: 0.45
  rheumatoid-factor: 0.1
  rhinorrhea: 0.12
  sore-throat: 0.15
  sudden-onset: 0.4
  symmetric-polyarthritis: 0.62
  wrist-pain: 0.45
