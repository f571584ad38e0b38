# yaml-language-server: $schema=../../schema/disease.json
name: Mucoepidermoid carcinoma
synonyms: [mucoepidermoid tumor, salivary mucoepidermoid carcinoma, pulmonary mucoepidermoid carcinoma]
mondo: MONDO:0003036
icd10cm: [C07, C08]
expected: 0.000009
ages: {"<15": 0.2, 15-44: 0.9, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 17, to: 79}
sexes: {male: 1, female: 1.2}
urgency: routine
course: chronic
broader: salivary-gland-tumor
risks:
  neck-radiation: 8
findings:
  atelectasis: 0.05
  bone-destruction: 0.09
  carcinoma-histology: 0.85
  cervical-lymphadenopathy: 0.18
  circumscribed-mass: 0.4
  ck7-positive: 0.82
  clear-cells: 0.25
  cough: 0.08
  course-days: 0.02
  course-months: 0.83
  course-weeks: 0.15
  distant-metastases: 0.12
  dysphagia: 0.07
  ear-pain: 0.05
  endobronchial-lesion: 0.08
  facial-swelling: 0.27
  facial-weakness: 0.09
  fdg-avid-lesion: 0.55
  hard-fixed-mass: 0.3
  hemoptysis: 0.05
  heterogeneous-mass: 0.42
  high-mitotic-activity: 0.2
  infiltrative-mass: 0.3
  jaw-lucency: 0.05
  jaw-swelling: 0.06
  local-invasion: 0.2
  lymphovascular-invasion: 0.12
  maml2-rearrangement: 0.68
  mobile-mass: 0.3
  mouth-pain: 0.12
  mucinous-epithelium: 0.55
  mucous-and-epidermoid-cells: 0.94
  neck-mass: 0.22
  nodal-metastases: 0.17
  nonhealing-oral-ulcer: 0.09
  nuclear-pleomorphism: 0.2
  oncocytic-cells: 0.08
  oral-mass: 0.32
  p40-p63-positive: 0.82
  painful-mass: 0.17
  painless-mass: 0.68
  palatal-mass: 0.2
  parotid-mass: 0.45
  perineural-invasion: 0.16
  rapidly-growing-mass: 0.16
  recurrent-respiratory-infections: 0.05
  restricted-diffusion: 0.08
  slow-growing-mass: 0.62
  solid-cystic-mass: 0.42
  submandibular-swelling: 0.08
  translucent-oral-cyst: 0.07
  trismus: 0.05
  tumor-necrosis: 0.17
