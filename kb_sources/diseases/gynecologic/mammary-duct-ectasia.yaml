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
  smoking: 1.9
findings:
  benign-breast-imaging: 0.7
  bloody-nipple-discharge: 0.12
  breast-lump: 0.32
  breast-microcalcifications: 0.15
  breast-pain: 0.42
  breast-redness: 0.18
  chronic-inflammatory-infiltrate: 0.45
  course-months: 0.58
  course-weeks: 0.35
  episodic-course: 0.28
  foamy-histiocytes: 0.3
  green-nipple-discharge: 0.58
  nipple-discharge: 0.8
  nipple-retraction: 0.35
  tender-breast-lump: 0.22
