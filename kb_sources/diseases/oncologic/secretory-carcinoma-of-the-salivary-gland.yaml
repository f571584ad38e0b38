# yaml-language-server: $schema=../../schema/disease.json
name: Secretory carcinoma of the salivary gland
synonyms: [mammary analogue secretory carcinoma, MASC, salivary secretory carcinoma]
icd10cm: [C07, C08]
expected: 0.0000007
ages: {"<15": 0.3, 15-44: 1.2, 45-64: 1.4, 65+: 1}
usual_ages: {from: 17, to: 75}
urgency: routine
course: chronic
broader: salivary-gland-tumor
findings:
  bland-cytology: 0.3
  carcinoma-histology: 0.85
  circumscribed-mass: 0.7
  ck7-positive: 0.85
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  distant-metastases: 0.03
  etv6-ntrk3: 0.92
  facial-swelling: 0.3
  fdg-avid-lesion: 0.25
  gata3-positive: 0.85
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.05
  infiltrative-mass: 0.15
  local-invasion: 0.08
  mobile-mass: 0.45
  nodal-metastases: 0.18
  nuclear-pleomorphism: 0.07
  oral-mass: 0.18
  painless-mass: 0.8
  papillary-architecture: 0.25
  parotid-mass: 0.7
  perineural-invasion: 0.1
  restricted-diffusion: 0.12
  s100-positive: 0.92
  slow-growing-mass: 0.8
  solid-cystic-mass: 0.45
  submandibular-swelling: 0.1
  tumor-necrosis: 0.05
  vimentin-positive: 0.55
