# yaml-language-server: $schema=../../schema/disease.json
name: Aortic mural thrombus
synonyms: [aortic thrombus, floating aortic thrombus, primary aortic mural thrombus, aortic thrombosis]
icd10cm: [I74.1]
expected: 0.0000015
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.8, 65+: 1.2}
usual_ages: {from: 31, to: 79}
urgency: emergency
course: acute
causes:
  acute-limb-ischemia: 0.4
  ischemic-stroke: 0.22
  renal-infarction: 0.15
  splenic-infarction: 0.15
risks:
  known-cancer: 3
  known-thrombophilia: 8
  platinum-chemotherapy: 8
  recent-covid: 6
  smoking: 2.5
findings:
  abdominal-pain: 0.32
  acutely-pale-limb: 0.3
  aortic-luminal-thrombus: 0.95
  arm-pain: 0.12
  blue-toes: 0.12
  cerebral-infarct: 0.25
  chest-pain: 0.13
  cool-foot: 0.25
  course-days: 0.35
  course-hours: 0.52
  course-months: 0.04
  course-weeks: 0.09
  diminished-leg-pulses: 0.32
  flank-pain: 0.12
  hemiparesis: 0.17
  high-crp: 0.42
  high-d-dimer: 0.55
  high-ldh: 0.22
  incidental-presentation: 0.15
  leg-pain: 0.35
  leukocytosis: 0.42
  limb-artery-occlusion: 0.42
  mesenteric-vessel-occlusion: 0.13
  paresthesia: 0.22
  renal-wedge-defect: 0.2
  splenic-infarct: 0.2
  sudden-onset: 0.58
  systemic-embolism: 0.65
  thrombocytosis: 0.13
