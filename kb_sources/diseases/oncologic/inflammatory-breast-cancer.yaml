# yaml-language-server: $schema=../../schema/disease.json
name: Inflammatory breast cancer
synonyms: [inflammatory breast carcinoma, inflammatory carcinoma of the breast, carcinomatous mastitis]
mondo: MONDO:0006804
icd10cm: [C50.A]
expected: 0.00002
ages: {"<15": 0.001, 15-44: 0.6, 45-64: 1.9, 65+: 1.5}
usual_ages: {from: 33, to: 79}
sexes: {male: 1, female: 200}
urgency: urgent
course: chronic
broader: breast-cancer
risks:
  african-ancestry: 1.6
  family-breast-ovarian-cancer: 2
findings:
  antibiotic-failure: 0.52
  arm-swelling: 0.08
  axillary-lymphadenopathy: 0.75
  bloody-nipple-discharge: 0.06
  bone-metastases: 0.16
  breast-carcinoma-histology: 0.93
  breast-lump: 0.52
  breast-microcalcifications: 0.38
  breast-pain: 0.55
  breast-redness: 0.92
  breast-skin-dimpling: 0.82
  breast-swelling: 0.9
  breast-ulceration: 0.08
  ck7-positive: 0.7
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.3
  course-weeks: 0.57
  dermal-lymphatic-emboli: 0.72
  distant-metastases: 0.3
  fatigue: 0.2
  fdg-avid-lesion: 0.88
  gata3-positive: 0.7
  hard-breast-lump: 0.38
  hard-fixed-lymph-nodes: 0.35
  her2-positive: 0.38
  high-ca-15-3: 0.38
  high-cea: 0.2
  high-mitotic-activity: 0.68
  hormone-receptor-positive: 0.5
  large-growing-breast-lump: 0.35
  liver-metastases: 0.09
  lung-metastases: 0.09
  lymphovascular-invasion: 0.72
  matted-lymph-nodes: 0.2
  nipple-retraction: 0.4
  nodal-metastases: 0.78
  nuclear-pleomorphism: 0.6
  obesity: 0.45
  pruritus: 0.14
  rapid-progression: 0.62
  skin-induration: 0.42
  skin-thickening: 0.55
  skin-warmth: 0.62
  supraclavicular-lymphadenopathy: 0.22
  suspicious-breast-imaging: 0.85
  weight-loss: 0.11
