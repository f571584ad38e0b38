# yaml-language-server: $schema=../../schema/disease.json
name: Basal cell carcinoma
synonyms: [BCC, rodent ulcer, basal cell skin cancer, basalioma, basal cell epithelioma, nodular basal cell carcinoma]
mondo: MONDO:0020804
icd10cm: [C44.01, C44.11, C44.21, C44.31, C44.41, C44.51, C44.61, C44.71, C44.81, C44.91]
expected: 0.0009
ages: {"<15": 0.002, 15-44: 0.15, 45-64: 1.1, 65+: 4}
usual_ages: {from: 41, to: 88}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
broader: skin-cancer
risks:
  fair-skin: 3
  sun-exposure: 3
  known-skin-cancer: 10
  prior-transplant: 6
  radiation-therapy: 2
  arsenic-exposure: 4
  family-skin-cancer: 2
findings:
  atrophic-scars: 0.06
  basaloid-palisading: 0.94
  bcl2-positive: 0.6
  bleeding-skin-lesion: 0.42
  carcinoma-histology: 0.7
  cd10-positive: 0.4
  changing-mole: 0.025
  circumscribed-mass: 0.3
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  cytokeratin-positive: 0.6
  enlarging-skin-lesion: 0.68
  erythematous-patches: 0.14
  eyelid-lump: 0.06
  facial-rash: 0.08
  firm-skin-nodule: 0.25
  flesh-colored-papules: 0.22
  incidental-presentation: 0.2
  irregular-pigmented-lesion: 0.04
  keratotic-nodule: 0.04
  local-invasion: 0.04
  myxoid-stroma: 0.15
  p40-p63-positive: 0.5
  painful-skin-lump: 0.03
  painless-mass: 0.38
  pearly-papule: 0.68
  perineural-invasion: 0.03
  pigmented-lesion: 0.13
  poor-wound-healing: 0.4
  pruritus: 0.16
  rapidly-growing-skin-nodule: 0.02
  red-vascular-nodule: 0.04
  rough-scaly-spots: 0.2
  scaly-rash: 0.1
  sclerotic-plaque: 0.04
  skin-crusting: 0.4
  skin-erosions: 0.2
  skin-growth: 0.92
  skin-induration: 0.14
  skin-nodule: 0.55
  skin-plaques: 0.2
  skin-tenderness: 0.06
  skin-ulcer: 0.3
  slow-growing-mass: 0.45
  sun-damaged-skin: 0.5
  sun-exposed-site-lesion: 0.85
  telangiectasias: 0.58
  ulcerated-skin-lesion: 0.42
  umbilicated-lesions: 0.08
