# yaml-language-server: $schema=../../schema/disease.json
name: Carcinoma ex pleomorphic adenoma
synonyms: [carcinoma ex mixed tumor, malignant mixed tumor of the salivary gland, carcinoma arising in pleomorphic adenoma]
mondo: MONDO:0002472
icd10cm: [C07, C08]
expected: 0.000001
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.5, 65+: 2}
usual_ages: {from: 35, to: 83}
urgency: urgent
course: chronic
broader: salivary-gland-tumor
findings:
  androgen-receptor-positive: 0.25
  calcified-mass: 0.22
  carcinoma-histology: 0.9
  cervical-lymphadenopathy: 0.3
  chondromyxoid-stroma: 0.65
  ck7-positive: 0.4
  course-months: 0.92
  course-weeks: 0.08
  dense-collagen-stroma: 0.35
  duct-like-structures: 0.4
  facial-swelling: 0.35
  fdg-avid-lesion: 0.25
  hard-fixed-mass: 0.45
  her2-positive: 0.22
  heterogeneous-mass: 0.55
  high-mitotic-activity: 0.45
  infiltrative-mass: 0.4
  myoepithelial-markers: 0.45
  neck-mass: 0.25
  nodal-metastases: 0.28
  nuclear-pleomorphism: 0.6
  p40-p63-positive: 0.35
  painful-mass: 0.32
  painless-mass: 0.5
  palatal-mass: 0.12
  parotid-mass: 0.65
  perineural-invasion: 0.28
  peripheral-facial-palsy: 0.22
  plag1-rearrangement: 0.1
  rapidly-growing-mass: 0.55
  slow-growing-mass: 0.6
  submandibular-swelling: 0.15
  tumor-necrosis: 0.4
