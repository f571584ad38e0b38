# yaml-language-server: $schema=../../schema/disease.json
name: Papillary fibroelastoma
synonyms: [cardiac papillary fibroelastoma, valvular fibroelastoma, aortic valve fibroelastoma]
icd10cm: [D15.1]
expected: 0.000003
ages: {"<15": 0.03, 15-44: 0.4, 45-64: 1.4, 65+: 2.4}
usual_ages: {from: 34, to: 82}
urgency: urgent
course: chronic
findings:
  amaurosis-fugax: 0.07
  aphasia: 0.12
  atrial-mass: 0.2
  cardiac-mass: 0.92
  cd34-positive: 0.12
  cerebral-infarct: 0.3
  chest-pain: 0.2
  course-days: 0.15
  course-hours: 0.3
  course-months: 0.4
  course-weeks: 0.15
  dizziness: 0.12
  dysarthria: 0.12
  dyspnea: 0.2
  ecg-regional-st-elevation: 0.03
  facial-weakness: 0.08
  heart-murmur: 0.12
  hemiparesis: 0.2
  high-troponin: 0.07
  incidental-presentation: 0.45
  mobile-mass: 0.55
  multifocal-infarcts: 0.12
  palpitations: 0.12
  papillary-fronds-valve: 0.88
  retinal-whitening: 0.03
  syncope: 0.07
  systemic-embolism: 0.2
  transient-deficit: 0.2
  valve-vegetation: 0.3
