# yaml-language-server: $schema=../../schema/disease.json
name: Threatened miscarriage
synonyms:
  - threatened abortion
  - subchorionic hemorrhage
  - bleeding in early pregnancy with a live fetus
  - threatened pregnancy loss
icd10cm: [O20.0]
expected: 0.0024
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.03, 65+: 0.0005}
usual_ages: {from: 18, to: 40}
sex: female
urgency: urgent
course: acute
causes:
  miscarriage: 0.15
risks:
  fertility-treatment: 1.5
  recent-intercourse: 2
  recurrent-miscarriage: 1.5
findings:
  abnormal-vaginal-bleeding: 0.95
  amenorrhea: 0.52
  anemia: 0.08
  anorexia: 0.08
  anxiety: 0.22
  bleeding-in-pregnancy: 0.92
  breast-pain: 0.22
  closed-cervical-os: 0.92
  course-days: 0.26
  course-hours: 0.72
  course-weeks: 0.02
  crampy-abdominal-pain: 0.45
  dizziness: 0.07
  early-pregnancy: 0.93
  enlarged-uterus: 0.35
  episodic-course: 0.15
  fatigue: 0.2
  heavy-vaginal-bleeding: 0.07
  intrauterine-pregnancy: 0.85
  low-back-pain: 0.2
  lower-abdominal-pain: 0.52
  missed-period: 0.38
  morning-sickness: 0.18
  nausea: 0.35
  painless-vaginal-bleeding: 0.35
  pelvic-heaviness: 0.1
  pelvic-pain: 0.35
  positive-pregnancy-test: 0.95
  postcoital-bleeding: 0.1
  pregnancy: 0.95
  pregnancy-signs: 0.12
  subchorionic-hematoma: 0.25
  suprapubic-pain: 0.2
  suprapubic-tenderness: 0.15
  symptoms-resolved: 0.12
  urinary-frequency: 0.1
  uterine-cramping: 0.45
  uterine-tenderness: 0.04
  vaginal-discharge: 0.2
  vomiting: 0.15
  watery-vaginal-discharge: 0.15
