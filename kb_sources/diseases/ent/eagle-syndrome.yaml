# yaml-language-server: $schema=../../schema/disease.json
name: Eagle syndrome
synonyms: [stylohyoid syndrome, styloid syndrome, stylocarotid syndrome]
mondo: MONDO:0023035
icd10cm: [M24.28]
expected: 0.000003
ages: {"<15": 0.02, 15-44: 1, 45-64: 1.9, 65+: 0.7}
usual_ages: {from: 27, to: 70}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  prior-tonsillectomy: 4
findings:
  altered-taste: 0.04
  cervical-artery-flap: 0.07
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  dizziness: 0.15
  dysphagia: 0.45
  ear-pain: 0.45
  facial-pain: 0.45
  globus: 0.55
  headache: 0.3
  hoarseness: 0.05
  jaw-pain: 0.3
  local-tenderness: 0.45
  long-styloid: 0.95
  neck-pain: 0.65
  odynophagia: 0.55
  painful-chewing: 0.15
  soft-tissue-calcification: 0.35
  sore-throat: 0.7
  syncope: 0.07
  tinnitus: 0.15
  transient-deficit: 0.07
  trismus: 0.06
  unilateral-throat-pain: 0.65
  worse-with-use: 0.45
