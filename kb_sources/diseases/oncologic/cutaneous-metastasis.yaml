# yaml-language-server: $schema=../../schema/disease.json
name: Cutaneous metastasis
synonyms: [skin metastasis, cutaneous metastases, metastatic carcinoma of the skin, carcinoma erysipeloides]
icd10cm: [C79.2]
expected: 0.000004
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 36, to: 84}
urgency: urgent
course: chronic
risks:
  known-breast-cancer: 10
  known-colorectal-cancer: 4
  known-lung-cancer: 8
  known-melanoma: 8
findings:
  adenocarcinoma-histology: 0.55
  ck20-positive: 0.17
  ck7-positive: 0.52
  course-days: 0.04
  course-months: 0.55
  course-weeks: 0.41
  cytokeratin-positive: 0.58
  dermal-lymphatic-emboli: 0.25
  distant-metastases: 0.7
  fatigue: 0.22
  fdg-avid-lesion: 0.35
  firm-skin-nodule: 0.58
  gata3-positive: 0.2
  known-cancer: 0.75
  lymphadenopathy: 0.38
  metastatic-carcinoma-histology: 0.85
  nuclear-pleomorphism: 0.38
  painful-skin-lump: 0.22
  painless-mass: 0.48
  rapidly-growing-skin-nodule: 0.38
  red-vascular-nodule: 0.17
  scalp-nodule: 0.2
  skin-erythema: 0.32
  skin-induration: 0.28
  skin-nodule: 0.8
  skin-plaques: 0.22
  subcutaneous-nodules: 0.42
  ttf-1-positive: 0.13
  ulcerated-skin-lesion: 0.22
  umbilical-nodule: 0.09
  violaceous-lesions: 0.2
  weight-loss: 0.32
