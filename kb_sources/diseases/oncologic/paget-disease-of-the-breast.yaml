# yaml-language-server: $schema=../../schema/disease.json
name: Paget disease of the breast
synonyms: [Paget disease of the nipple, mammary Paget disease, Paget's disease of the breast]
mondo: MONDO:0002648
icd10cm: [C50.01]
expected: 0.000008
ages: {"<15": 0.001, 15-44: 0.25, 45-64: 1.6, 65+: 2.7}
usual_ages: {from: 38, to: 84}
sexes: {male: 1, female: 80}
urgency: urgent
course: chronic
broader: breast-cancer
risks:
  postmenopausal: 2.5
  family-breast-ovarian-cancer: 2
findings:
  antibiotic-failure: 0.14
  axillary-lymphadenopathy: 0.18
  bleeding-skin-lesion: 0.22
  bloody-nipple-discharge: 0.3
  breast-carcinoma-histology: 0.85
  breast-lump: 0.4
  breast-microcalcifications: 0.4
  breast-pain: 0.24
  breast-redness: 0.45
  breast-ulceration: 0.35
  ck7-positive: 0.92
  course-days: 0.01
  course-months: 0.88
  course-weeks: 0.11
  cracked-nipples: 0.25
  eczematous-rash: 0.6
  ema-positive: 0.7
  enlarging-skin-lesion: 0.35
  erythematous-patches: 0.52
  gata3-positive: 0.78
  hard-breast-lump: 0.25
  her2-positive: 0.82
  hormone-receptor-positive: 0.35
  hyperpigmented-patches: 0.07
  nipple-eczema: 0.93
  nipple-retraction: 0.24
  nodal-metastases: 0.2
  nuclear-pleomorphism: 0.5
  paget-cells: 0.95
  pruritus: 0.58
  scaly-rash: 0.62
  single-duct-discharge: 0.15
  skin-burning: 0.27
  skin-crusting: 0.55
  skin-erosions: 0.52
  skin-erythema: 0.29
  skin-plaques: 0.35
  suspicious-breast-imaging: 0.52
  topical-steroid-failure: 0.5
  weeping-rash: 0.32
