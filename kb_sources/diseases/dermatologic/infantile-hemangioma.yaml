# yaml-language-server: $schema=../../schema/disease.json
name: Infantile hemangioma
synonyms:
  - strawberry hemangioma
  - strawberry birthmark
  - hemangioma of infancy
  - capillary hemangioma of infancy
mondo: MONDO:0011191
icd10cm: [D18.01]
expected: 0.00002
ages: {"<15": 10, 15-44: 0.01, 45-64: 0.002, 65+: 0.002}
usual_ages: {from: 0.02, to: 0.8}
sexes: {male: 1, female: 2.7}
urgency: routine
course: chronic
broader: hemangioma
risks:
  low-birth-weight: 3
  newborn: 3
  premature-birth: 3
findings:
  amblyopia: 0.03
  bleeding-skin-lesion: 0.09
  cd34-positive: 0.8
  circumscribed-mass: 0.45
  compressible-blue-lump: 0.35
  course-days: 0.06
  course-months: 0.5
  course-weeks: 0.44
  endothelial-markers: 0.85
  enlarging-skin-lesion: 0.72
  erythematous-patches: 0.25
  eyelid-lump: 0.07
  facial-swelling: 0.08
  hypervascular-mass: 0.75
  liver-mass: 0.04
  lobular-capillary-proliferation: 0.85
  onset-at-birth: 0.3
  painless-mass: 0.35
  ptosis: 0.04
  rapidly-growing-mass: 0.25
  rapidly-growing-skin-nodule: 0.25
  red-vascular-nodule: 0.65
  skin-growth: 0.88
  skin-nodule: 0.35
  skin-plaques: 0.35
  skin-warmth: 0.12
  soft-subcutaneous-lump: 0.22
  strawberry-birthmark: 0.8
  stridor: 0.01
  sun-exposed-site-lesion: 0.4
  telangiectasias: 0.25
  ulcerated-skin-lesion: 0.14
  vascular-proliferation: 0.2
  violaceous-lesions: 0.15
