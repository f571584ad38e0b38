# yaml-language-server: $schema=../../schema/disease.json
name: Abdominal wall endometriosis
synonyms: [scar endometriosis, cesarean scar endometriosis, umbilical endometriosis, cutaneous endometriosis]
icd10cm: [N80.6]
expected: 0.000003
ages: {"<15": 0.005, 15-44: 2.8, 45-64: 0.35, 65+: 0.01}
usual_ages: {from: 24, to: 47}
urgency: routine
course: relapsing
sex: female
broader: endometriosis
risks:
  known-endometriosis: 5
findings:
  abdominal-wall-mass: 0.88
  catamenial-symptoms: 0.8
  cd10-positive: 0.17
  course-days: 0.01
  course-months: 0.94
  course-weeks: 0.05
  cyclic-pelvic-pain: 0.35
  dysmenorrhea: 0.28
  ectopic-endometrial-tissue: 0.93
  firm-skin-nodule: 0.3
  hard-fixed-mass: 0.25
  hemosiderin-laden-tissue: 0.45
  heterogeneous-mass: 0.42
  high-ca-125: 0.12
  hormone-receptor-positive: 0.15
  infiltrative-mass: 0.22
  local-tenderness: 0.55
  lower-abdominal-pain: 0.55
  lump-varies-in-size: 0.4
  painful-mass: 0.82
  pigmented-lesion: 0.17
  previous-cesarean: 0.72
  scar-nodule: 0.68
  slow-growing-mass: 0.48
  subcutaneous-nodules: 0.32
  umbilical-bleeding: 0.13
  umbilical-nodule: 0.22
