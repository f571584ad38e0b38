# yaml-language-server: $schema=../../schema/disease.json
name: Herpetic whitlow
synonyms: [digital herpes simplex, herpes of the finger, herpetic finger infection]
mondo: MONDO:0004616
icd10cm: [B00.89]
expected: 0.00001
ages: {"<15": 2, 15-44: 1.4, 45-64: 0.4, 65+: 0.2}
usual_ages: {from: 1, to: 52}
urgency: routine
course: acute
risks:
  healthcare-worker: 5
  prior-cold-sores: 5
findings:
  antibiotic-failure: 0.35
  axillary-lymphadenopathy: 0.22
  course-days: 0.78
  course-hours: 0.15
  course-weeks: 0.07
  epitrochlear-lymphadenopathy: 0.15
  fever: 0.22
  finger-pain: 0.92
  fingertip-pulp-swelling: 0.45
  grouped-vesicles: 0.88
  hand-rash: 0.55
  hand-swelling: 0.75
  hsv-test: 0.55
  local-tenderness: 0.7
  lymphangitis: 0.22
  malaise: 0.15
  nail-fold-swelling: 0.35
  oral-vesicles: 0.12
  painful-rash: 0.6
  paresthesia: 0.3
  pustular-rash: 0.2
  recurrent-rash: 0.22
  skin-burning: 0.55
  skin-crusting: 0.2
  skin-erythema: 0.75
  tzanck-cells: 0.22
