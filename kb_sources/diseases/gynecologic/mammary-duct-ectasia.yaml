# yaml-language-server: $schema=../../schema/disease.json
name: Mammary duct ectasia
synonyms: [duct ectasia, periductal mastitis, plasma cell mastitis]
icd10cm: [N60.4]
expected: 0.00001
ages: {"<15": 0.03, 15-44: 0.6, 45-64: 2, 65+: 1}
usual_ages: {from: 32, to: 72}
sexes: {male: 1, female: 50}
urgency: routine
course: chronic
risks:
  perimenopausal: 2.5
  postmenopausal: 1.6
  smoking: 1.9
findings:
  antibiotic-failure: 0.08
  anxiety: 0.1
  benign-breast-imaging: 0.7
  bloody-nipple-discharge: 0.12
  breast-lump: 0.32
  breast-microcalcifications: 0.15
  breast-pain: 0.42
  breast-redness: 0.18
  breast-swelling: 0.12
  burning-pain: 0.1
  chronic-inflammatory-infiltrate: 0.45
  course-days: 0.07
  course-months: 0.58
  course-weeks: 0.35
  draining-sinus: 0.04
  episodic-course: 0.28
  fluctuant-breast-lump: 0.05
  foamy-histiocytes: 0.3
  green-nipple-discharge: 0.58
  hard-breast-lump: 0.1
  incidental-presentation: 0.15
  nipple-discharge: 0.8
  nipple-eczema: 0.06
  nipple-retraction: 0.35
  painless-breast-lump: 0.12
  single-duct-discharge: 0.12
  suspicious-breast-imaging: 0.12
  tender-breast-lump: 0.22
