# yaml-language-server: $schema=../../schema/disease.json
name: Pyogenic flexor tenosynovitis
synonyms:
  - infectious flexor tenosynovitis
  - suppurative tenosynovitis
  - septic flexor tenosynovitis
  - flexor tendon sheath infection
icd10cm: [M65.14, M65.04]
expected: 0.00004
ages: {"<15": 0.3, 15-44: 1.3, 45-64: 1.4, 65+: 0.8}
usual_ages: {from: 16, to: 70}
sexes: {male: 1.8, female: 1}
urgency: emergency
course: acute
risks:
  animal-bite: 40
  hand-injury: 25
  injection-drug-use: 6
  known-diabetes: 2.5
  known-immunocompromise: 2
  skin-break: 35
findings:
  antibiotic-failure: 0.17
  bite-wound: 0.14
  chills: 0.1
  course-days: 0.57
  course-hours: 0.38
  course-weeks: 0.05
  dactylitis: 0.35
  embedded-foreign-body: 0.07
  fever: 0.22
  finger-held-flexed: 0.68
  finger-pain: 0.92
  group-a-streptococcus: 0.1
  hand-joint-pain: 0.45
  hand-swelling: 0.88
  high-crp: 0.72
  high-esr: 0.52
  kanavel-signs: 0.85
  leukocytosis: 0.45
  local-tenderness: 0.75
  lymphangitis: 0.1
  neutrophilia: 0.4
  open-wound: 0.28
  pain-on-passive-motion: 0.65
  pain-on-passive-stretch: 0.42
  paresthesia: 0.1
  pasteurella: 0.08
  positive-wound-culture: 0.62
  puncture-injury: 0.25
  reduced-joint-motion: 0.58
  severe-pain: 0.35
  skin-erythema: 0.68
  skin-necrosis: 0.05
  skin-warmth: 0.52
  staphylococcus-aureus: 0.48
  tenosynovitis: 0.9
  wound-pus: 0.22
  wrist-pain: 0.17
