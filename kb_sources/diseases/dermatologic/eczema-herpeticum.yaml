# yaml-language-server: $schema=../../schema/disease.json
name: Eczema herpeticum
synonyms:
  - Kaposi varicelliform eruption
  - herpetic eczema
  - HSV superinfection of eczema
icd10cm: [B00.0]
expected: 0.000015
ages: {"<15": 4, 15-44: 1, 45-64: 0.3, 65+: 0.2}
usual_ages: {from: 0.4, to: 45}
urgency: emergency
course: acute
risks:
  immunosuppressant-use: 2.5
  known-asthma: 1.5
  known-atopy: 1.5
  prior-cold-sores: 3
  sick-contact: 2
  topical-steroid-use: 2
findings:
  antibiotic-failure: 0.2
  arm-rash: 0.35
  cervical-lymphadenopathy: 0.38
  chills: 0.2
  course-days: 0.74
  course-hours: 0.22
  course-weeks: 0.04
  eczematous-rash: 0.65
  eosinophilia: 0.2
  excoriations: 0.35
  facial-rash: 0.72
  fatigue: 0.27
  fever: 0.6
  flexural-rash: 0.28
  fussiness: 0.25
  generalized-rash: 0.22
  grouped-vesicles: 0.55
  hand-rash: 0.2
  headache: 0.12
  high-crp: 0.45
  high-fever: 0.25
  high-ige: 0.65
  honey-crusts: 0.2
  hsv-test: 0.9
  ill-appearance: 0.25
  itchy-rash: 0.55
  keratitis: 0.05
  known-eczema: 0.88
  leukocytosis: 0.22
  lip-vesicles: 0.18
  lymphopenia: 0.2
  malaise: 0.5
  myalgia: 0.1
  painful-rash: 0.62
  periorbital-edema: 0.2
  poor-feeding: 0.15
  punched-out-skin-erosions: 0.75
  pustular-rash: 0.3
  rapid-progression: 0.5
  red-eye: 0.1
  skin-crusting: 0.7
  skin-erythema: 0.5
  skin-tenderness: 0.4
  staphylococcus-aureus: 0.35
  sweating: 0.11
  tachycardia: 0.35
  tender-lymphadenopathy: 0.2
  topical-steroid-failure: 0.2
  truncal-rash: 0.38
  tzanck-cells: 0.65
  umbilicated-lesions: 0.45
  vesicular-rash: 0.8
  weeping-rash: 0.3
