# yaml-language-server: $schema=../../schema/disease.json
name: Hallux valgus
synonyms:
  - bunions
  - bunion deformity
  - hallux abducto valgus
icd10cm: [M20.1, M21.61]
expected: 0.00006
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.6, 65+: 1.9}
usual_ages: {from: 24, to: 78}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  family-skeletal-disorder: 20
  known-rheumatoid-arthritis: 3
  tight-footwear: 40
findings:
  ball-of-foot-pain: 0.28
  bony-joint-enlargement: 0.32
  bunion: 0.95
  callus: 0.38
  course-days: 0.02
  course-months: 0.92
  course-weeks: 0.06
  flat-feet: 0.28
  foot-pain: 0.82
  foot-swelling: 0.17
  gait-disturbance: 0.2
  gradual-onset: 0.62
  hammer-toes: 0.28
  joint-space-narrowing: 0.18
  joint-stiffness: 0.2
  joint-swelling: 0.25
  joint-tenderness: 0.28
  limb-deformity: 0.28
  local-tenderness: 0.3
  mechanical-joint-pain: 0.38
  osteophytes: 0.2
  pain-with-shoes: 0.72
  paresthesia: 0.08
  podagra: 0.3
  progressive-course: 0.4
  reduced-joint-motion: 0.22
  skin-erythema: 0.22
  worse-with-use: 0.48
