# yaml-language-server: $schema=../../schema/disease.json
name: Viral pleurisy
synonyms:
  - pleurisy
  - pleuritis
  - viral pleuritis
  - pleurodynia
  - Bornholm disease
icd10cm: [R09.1, B33.0]
expected: 0.0003
ages: {"<15": 0.4, 15-44: 1.7, 45-64: 1, 65+: 0.5}
usual_ages: {from: 17, to: 60}
sexes: {male: 0.85, female: 1}
urgency: routine
course: acute
risks:
  recent-respiratory-infection: 7
  recent-sore-throat: 2
  recent-viral-illness: 7
  sick-contact: 2.5
findings:
  anorexia: 0.12
  anxiety: 0.12
  chest-pain-at-rest: 0.25
  chest-pain-with-movement: 0.3
  chest-wall-tenderness: 0.12
  chills: 0.17
  cough: 0.55
  course-days: 0.52
  course-hours: 0.42
  course-weeks: 0.06
  dry-cough: 0.48
  dyspnea: {rate: 0.49, source: NHAMCS 2016-2021 without 2019, n: 46}  # written as 0.38
  enterovirus-test: 0.14
  episodic-course: 0.17
  exertional-dyspnea: 0.14
  fatigue: 0.35
  fever: 0.4
  flu-like-illness: 0.25
  headache: 0.22
  high-crp: 0.42
  high-esr: 0.32
  leukocytosis: 0.15
  low-grade-fever: 0.32
  lymphocytosis: 0.12
  malaise: 0.42
  myalgia: 0.32
  nasal-congestion: 0.2
  nausea: 0.08
  nsaid-response: 0.42
  other-respiratory-virus: 0.18
  pleural-effusion: 0.14
  pain-relieved-leaning-forward: 0.05
  pain-worse-supine: 0.14
  pleural-rub: 0.22
  pleuritic-chest-pain: 0.95
  rhinorrhea: 0.22
  rib-pain: 0.28
  severe-chest-pain: 0.22
  shallow-breathing: 0.38
  sharp-chest-pain: 0.85
  shoulder-pain: 0.13
  sore-throat: 0.22
  sudden-chest-pain: 0.4
  substernal-chest-pain: 0.1
  tachycardia: {rate: 0.104, source: NHAMCS 2016-2021 without 2019, n: 40}  # written as 0.17
  sudden-dyspnea: 0.07
  tachypnea: {rate: 0.113, source: NHAMCS 2016-2021 without 2019, n: 39}  # written as 0.18
  unilateral-chest-pain: 0.72
  upper-abdominal-pain: 0.09
  upper-back-pain: 0.18
  flank-pain: {rate: 0.121, source: NHAMCS 2016-2021 without 2019, n: 46}  # added by counting
