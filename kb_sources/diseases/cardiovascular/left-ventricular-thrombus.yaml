# yaml-language-server: $schema=../../schema/disease.json
name: Left ventricular thrombus
synonyms: [LV mural thrombus, left ventricular mural thrombus, left ventricular apical thrombus]
icd10cm: [I51.3, I23.6]
expected: 0.000008
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.5, 65+: 1.6}
usual_ages: {from: 28, to: 82}
sexes: {male: 3, female: 1}
urgency: urgent
course: acute
causes:
  acute-limb-ischemia: 0.12
  ischemic-stroke: 0.22
risks:
  cocaine-use: 3
  known-cardiomyopathy: 10
  known-heart-failure: 4
  prior-myocardial-infarction: 6
  recent-myocardial-infarction: 25
findings:
  cardiac-mass: 0.62
  cerebral-infarct: 0.22
  chest-pain: 0.38
  coronary-stenosis: 0.45
  course-days: 0.35
  course-hours: 0.3
  course-months: 0.12
  course-weeks: 0.23
  dilated-left-ventricle: 0.42
  dyspnea: 0.55
  ecg-q-waves: 0.32
  ecg-st-elevation: 0.25
  fatigue: 0.25
  global-hypokinesis: 0.3
  hemiparesis: 0.17
  high-bnp: 0.52
  high-d-dimer: 0.38
  high-troponin: 0.48
  late-gadolinium-enhancement: 0.27
  leg-edema: 0.27
  limb-artery-occlusion: 0.12
  low-ejection-fraction: 0.8
  orthopnea: 0.22
  regional-wall-motion-abnormality: 0.65
  renal-wedge-defect: 0.08
  systemic-embolism: 0.35
  tachycardia: 0.35
  ventricular-apical-thrombus: 0.95
  ventricular-outpouching: 0.2
