# yaml-language-server: $schema=../../schema/disease.json
name: Adenoid cystic carcinoma
synonyms: [adenocystic carcinoma, salivary adenoid cystic carcinoma, tracheal adenoid cystic carcinoma, AdCC]
mondo: MONDO:0004971
icd10cm: [C08]
expected: 0.000008
ages: {"<15": 0.02, 15-44: 0.6, 45-64: 1.7, 65+: 1.7}
usual_ages: {from: 29, to: 79}
sexes: {male: 1, female: 1.4}
urgency: routine
course: chronic
broader: salivary-gland-tumor
findings:
  basaloid-palisading: 0.25
  biphasic-tumor: 0.25
  bone-destruction: 0.22
  breast-lump: 0.03
  carcinoma-histology: 0.9
  cervical-lymphadenopathy: 0.1
  ck7-positive: 0.75
  cough: 0.1
  course-days: 0.01
  course-months: 0.9
  course-weeks: 0.09
  cranial-nerve-palsy: 0.15
  cribriform-pattern: 0.85
  cytokeratin-positive: 0.85
  distant-metastases: 0.12
  dog1-kit-positive: 0.78
  dysphagia: 0.07
  dyspnea: 0.11
  endobronchial-lesion: 0.09
  epistaxis: 0.09
  facial-numbness: 0.2
  facial-pain: 0.25
  facial-swelling: 0.2
  facial-weakness: 0.12
  fdg-avid-lesion: 0.6
  hard-fixed-mass: 0.32
  headache: 0.1
  hemoptysis: 0.04
  heterogeneous-mass: 0.35
  high-mitotic-activity: 0.2
  hoarseness: 0.05
  infiltrative-mass: 0.45
  lacrimal-gland-enlargement: 0.05
  local-invasion: 0.4
  lung-metastases: 0.15
  lymphovascular-invasion: 0.12
  mouth-pain: 0.12
  myb-rearrangement: 0.62
  nasal-mass: 0.14
  neck-mass: 0.12
  nodal-metastases: 0.15
  nuclear-pleomorphism: 0.2
  oral-mass: 0.3
  p40-p63-positive: 0.75
  painful-mass: 0.3
  painless-mass: 0.38
  palatal-mass: 0.22
  parotid-mass: 0.18
  perineural-invasion: 0.65
  proptosis: 0.07
  restricted-diffusion: 0.08
  s100-positive: 0.45
  sinus-opacification: 0.12
  skull-base-mass: 0.08
  slow-growing-mass: 0.65
  sma-positive: 0.55
  stridor: 0.04
  submandibular-swelling: 0.16
  tracheal-narrowing: 0.09
  trismus: 0.05
  tumor-necrosis: 0.17
  unilateral-nasal-obstruction: 0.13
  wheezing: 0.05
