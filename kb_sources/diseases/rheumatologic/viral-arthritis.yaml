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
  recent-viral-illness: 6
  sick-contact: 3
findings:
  ankle-pain: 0.32
  course-days: 0.58
  course-weeks: 0.4
  fatigue: 0.58
  fever: 0.42
  flu-like-illness: 0.42
  hand-joint-pain: 0.7
  headache: 0.22
  high-crp: 0.35
  high-esr: 0.3
  joint-swelling: 0.55
  knee-pain: 0.45
  lacy-rash: 0.12
  lymphadenopathy: 0.14
  maculopapular-rash: 0.35
  morning-stiffness: 0.55
  myalgia: 0.42
  nsaid-response: 0.4
  parvovirus-test: 0.45
  polyarthralgia: 0.88
  rheumatoid-factor: 0.1
  sudden-onset: 0.4
  symmetric-polyarthritis: 0.62
  wrist-pain: 0.45
