# yaml-language-server: $schema=../../schema/disease.json
name: Septic abortion
synonyms: [septic miscarriage, postabortal sepsis, post-abortion infection]
icd10cm: [O03.87, O03.5, O04.5]
expected: 0.00001
ages: {"<15": 0.02, 15-44: 2.6, 45-64: 0.03, 65+: 0.001}
usual_ages: {from: 17, to: 41}
urgency: emergency
course: acute
sex: female
risks:
  intrauterine-device: 2
findings:
  abnormal-vaginal-bleeding: 0.8
  anemia: 0.42
  cervical-motion-tenderness: 0.52
  chills: 0.6
  course-days: 0.68
  course-hours: 0.3
  fever: 0.88
  high-crp: 0.88
  hypotension: 0.25
  leukocytosis: 0.8
  lower-abdominal-pain: 0.88
  malaise: 0.45
  open-cervical-os: 0.55
  positive-blood-culture: 0.3
  positive-pregnancy-test: 0.8
  purulent-cervical-discharge: 0.58
  recent-pregnancy-loss: 0.75
  retained-tissue-on-ultrasound: 0.7
  tachycardia: 0.72
  uterine-tenderness: 0.82
  vaginal-discharge: 0.65
  vomiting: 0.25
