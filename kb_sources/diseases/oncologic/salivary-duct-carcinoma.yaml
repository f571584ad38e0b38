# yaml-language-server: $schema=../../schema/disease.json
name: Salivary duct carcinoma
synonyms: [high-grade salivary duct carcinoma, parotid duct carcinoma, cribriform salivary carcinoma of excretory ducts]
mondo: MONDO:0044915
icd10cm: [C07, C08]
expected: 0.000001
ages: {"<15": 0.01, 15-44: 0.1, 45-64: 1.3, 65+: 3}
usual_ages: {from: 46, to: 84}
sexes: {male: 3, female: 1}
urgency: urgent
course: chronic
broader: salivary-gland-tumor
findings:
  androgen-receptor-positive: 0.9
  carcinoma-histology: 0.9
  cervical-lymphadenopathy: 0.5
  ck7-positive: 0.85
  comedonecrosis: 0.78
  course-days: 0.02
  course-months: 0.7
  course-weeks: 0.28
  cribriform-pattern: 0.78
  distant-metastases: 0.12
  fdg-avid-lesion: 0.6
  gata3-positive: 0.78
  hard-fixed-mass: 0.6
  her2-positive: 0.35
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.65
  infiltrative-mass: 0.6
  local-invasion: 0.5
  lung-metastases: 0.15
  lymphovascular-invasion: 0.5
  nodal-metastases: 0.6
  nuclear-pleomorphism: 0.6
  painful-mass: 0.35
  parotid-mass: 0.78
  perineural-invasion: 0.6
  peripheral-facial-palsy: 0.35
  rapidly-growing-mass: 0.5
  restricted-diffusion: 0.12
  submandibular-swelling: 0.15
  tumor-necrosis: 0.8
