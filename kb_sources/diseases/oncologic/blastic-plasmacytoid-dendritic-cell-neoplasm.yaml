# yaml-language-server: $schema=../../schema/disease.json
name: Blastic plasmacytoid dendritic cell neoplasm
synonyms: [BPDCN, blastic NK-cell lymphoma, CD4+/CD56+ hematodermic neoplasm]
mondo: MONDO:0019467
icd10cm: [C86.4]
expected: 0.0000005
ages: {"<15": 0.2, 15-44: 0.3, 45-64: 0.9, 65+: 3}
usual_ages: {from: 20, to: 85}
sexes: {male: 3, female: 1}
urgency: urgent
course: chronic
findings:
  anemia: 0.55
  bcl2-positive: 0.25
  bruising: 0.3
  cd123-positive: 0.95
  cd56-positive: 0.95
  circulating-blasts: 0.55
  course-days: 0.04
  course-months: 0.6
  course-weeks: 0.36
  csf-malignant-cells: 0.1
  fatigue: 0.45
  fever: 0.2
  generalized-weakness: 0.2
  high-ldh: 0.45
  high-mitotic-activity: 0.3
  leukocytosis: 0.2
  lymphadenopathy: 0.45
  malaise: 0.16
  malignant-histology: 0.55
  marrow-infiltration: 0.65
  neutropenia: 0.3
  night-sweats: 0.1
  nonitchy-rash: 0.45
  pallor: 0.25
  pancytopenia: 0.2
  skin-nodule: 0.65
  skin-plaques: 0.45
  splenomegaly: 0.3
  thrombocytopenia: 0.55
  truncal-rash: 0.45
  violaceous-lesions: 0.75
  weight-loss: 0.2
