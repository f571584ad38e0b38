# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian torsion
synonyms:
  - adnexal torsion
  - twisted ovary
  - torsion of the ovary
  - tubo-ovarian torsion
  - fallopian tube torsion
icd10cm: [N83.5]
expected: 0.00013
ages: {"<15": 0.7, 15-44: 2.1, 45-64: 0.35, 65+: 0.1}
usual_ages: {from: 9, to: 54}
sex: female
urgency: emergency
course: acute
risks:
  fertility-treatment: 12
  known-polycystic-ovaries: 2.5
  pregnancy: 4
  prior-pelvic-surgery: 2
  strenuous-exercise: 2
findings:
  abdominal-cystic-mass: 0.15
  abdominal-distension: 0.08
  abdominal-guarding: 0.32
  abdominal-mass: 0.15
  abnormal-vaginal-bleeding: 0.05
  acute-distress: 0.45
  adnexal-mass: 0.82
  adnexal-tenderness: 0.78
  anemia: 0.12
  anorexia: 0.22
  cervical-motion-tenderness: 0.18
  colicky-pain: 0.38
  complex-adnexal-mass: 0.25
  course-days: 0.21
  course-hours: 0.76
  course-weeks: 0.03
  cystic-mass: 0.35
  dysuria: 0.06
  episodic-course: 0.18
  fatty-adnexal-mass: 0.15
  fever: 0.16
  flank-pain: 0.25
  hemorrhagic-ovarian-cyst: 0.14
  high-ca-125: 0.22
  high-crp: 0.25
  leukocytosis: 0.42
  llq-pain: 0.34
  llq-tenderness: 0.32
  low-back-pain: 0.16
  low-grade-fever: 0.12
  lower-abdominal-pain: 0.92
  lower-abdominal-tenderness: 0.85
  nausea: 0.76
  neutrophilia: 0.4
  ovarian-flow-absent: 0.78
  pain-radiating-to-back: 0.15
  pain-radiating-to-groin: 0.2
  pain-waking-at-night: 0.12
  pallor: 0.1
  pelvic-free-fluid: 0.58
  pelvic-pain: 0.8
  rebound-tenderness: 0.2
  rlq-pain: 0.52
  rlq-tenderness: 0.48
  severe-abdominal-pain: 0.72
  severe-pain: 0.72
  simple-ovarian-cyst: 0.38
  sudden-abdominal-pain: 0.68
  sudden-onset: 0.7
  suprapubic-pain: 0.15
  sweating: 0.12
  tachycardia: 0.35
  unilateral-pelvic-pain: 0.78
  vomiting: 0.62
  whirl-sign: 0.35
  writhing-in-pain: 0.22
