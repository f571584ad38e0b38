# yaml-language-server: $schema=../../schema/disease.json
name: Nasal vestibulitis
synonyms: [nasal furunculosis, nostril infection]
icd10cm: [J34.89]
expected: 0.00004
ages: {"<15": 0.6, 15-44: 1.1, 45-64: 1.2, 65+: 1}
usual_ages: {from: 7, to: 76}
urgency: routine
course: acute
risks:
  known-diabetes: 1.6
  nose-picking: 8
  recent-respiratory-infection: 2
findings:
  burning-pain: 0.15
  cervical-lymphadenopathy: 0.05
  course-days: 0.62
  course-hours: 0.06
  course-months: 0.05
  course-weeks: 0.28
  episodic-course: 0.18
  epistaxis: 0.25
  facial-pain: 0.18
  facial-swelling: 0.15
  fever: 0.06
  follicular-pustules: 0.32
  honey-crusts: 0.25
  itchy-nose: 0.2
  local-tenderness: 0.7
  nasal-congestion: 0.2
  nasal-crusting: 0.72
  nostril-soreness: 0.92
  painful-skin-lump: 0.3
  purulent-nasal-discharge: 0.12
  rhinorrhea: 0.22
  skin-crusting: 0.3
  skin-erosions: 0.1
  skin-erythema: 0.6
  skin-fissures: 0.22
  skin-tenderness: 0.55
  skin-warmth: 0.15
  staphylococcus-aureus: 0.65
  wound-pus: 0.12
