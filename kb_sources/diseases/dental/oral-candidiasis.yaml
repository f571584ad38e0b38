# yaml-language-server: $schema=../../schema/disease.json
name: Oral candidiasis
synonyms:
  - oral thrush
  - thrush
  - oropharyngeal candidiasis
  - candidal stomatitis
  - oral moniliasis
  - denture stomatitis
mondo: MONDO:0005886
icd10cm: [B37.0]
expected: 0.0004
ages: {"<15": 2.2, 15-44: 0.6, 45-64: 0.9, 65+: 1.3}
usual_ages: {from: 0.05, to: 84}
urgency: routine
course: acute
causes:
  candida-esophagitis: 0.07
risks:
  chemotherapy: 7
  corticosteroid-use: 4
  denture-use: 3.5
  inhaled-steroid-use: 10
  known-diabetes: 2
  known-hiv: 14
  known-immunocompromise: 5
  neck-radiation: 8
  newborn: 8
  recent-antibiotics: 4
  smoking: 1.4
findings:
  altered-taste: 0.3
  angular-cheilitis: 0.22
  anorexia: 0.18
  bad-taste: 0.12
  burning-mouth: 0.1
  burning-pain: 0.2
  candida: 0.9
  coated-tongue: 0.6
  cough: 0.06
  course-days: 0.62
  course-hours: 0.14
  course-months: 0.05
  course-weeks: 0.19
  cracked-red-lips: 0.08
  diaper-rash: 0.12
  drooling: 0.05
  dry-mouth: 0.32
  dysphagia: 0.12
  fungal-hyphae: 0.65
  fussiness: 0.14
  glossitis: 0.25
  gradual-onset: 0.25
  halitosis: 0.1
  hoarseness: 0.07
  hyperglycemia: 0.15
  incidental-presentation: 0.12
  low-cd4-count: 0.12
  mouth-pain: 0.52
  odynophagia: 0.18
  oral-erosions: 0.06
  oral-red-patch: 0.3
  oral-thrush: 0.92
  oral-ulcers: 0.1
  oral-white-patch: 0.15
  painful-chewing: 0.15
  pharyngeal-erythema: 0.18
  poor-feeding: 0.2
  positive-koh: 0.8
  sore-throat: 0.25
  weight-loss: 0.08
