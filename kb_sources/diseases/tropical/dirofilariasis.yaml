# yaml-language-server: $schema=../../schema/disease.json
name: Dirofilariasis
synonyms: [subcutaneous dirofilariasis, ocular dirofilariasis, pulmonary dirofilariasis]
mondo: MONDO:0015636
icd10cm: [B74.8]
expected: 0.0000004
ages: {"<15": 0.3, 15-44: 1.1, 45-64: 1.5, 65+: 1}
usual_ages: {from: 18, to: 74}
urgency: routine
course: chronic
risks:
  dog-contact: 2
  mosquito-bites: 4
findings:
  breast-lump: 0.04
  chemosis: 0.1
  chronic-inflammatory-infiltrate: 0.4
  circumscribed-mass: 0.45
  cough: 0.07
  course-days: 0.16
  course-hours: 0.04
  course-months: 0.35
  course-weeks: 0.45
  cystic-mass: 0.2
  dirofilaria: 0.95
  eosinophilia: 0.22
  eye-foreign-body-sensation: 0.22
  eye-pain: 0.1
  granulomatous-inflammation: 0.45
  high-ige: 0.22
  incidental-presentation: 0.15
  lung-nodule: 0.22
  mobile-mass: 0.3
  painful-mass: 0.22
  painless-mass: 0.45
  pruritus: 0.3
  scrotal-swelling: 0.07
  skin-erythema: 0.3
  subcutaneous-nodules: 0.6
  tissue-eosinophilia: 0.6
  unilateral-eyelid-swelling: 0.22
  unilateral-red-eye: 0.22
