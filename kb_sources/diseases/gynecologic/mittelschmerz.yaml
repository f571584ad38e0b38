# yaml-language-server: $schema=../../schema/disease.json
name: Mittelschmerz
synonyms: [ovulation pain, ovulatory pain]
icd10cm: [N94.0]
expected: 0.00005
ages: {"<15": 0.4, 15-44: 2.4, 45-64: 0.08, 65+: 0.001}
usual_ages: {from: 14, to: 40}
urgency: routine
course: relapsing
sex: female
risks:
  fertility-treatment: 3
  oral-contraceptive-use: 0.2
findings:
  adnexal-tenderness: 0.3
  bloating: 0.18
  breast-pain: 0.08
  course-days: 0.1
  course-hours: 0.65
  course-months: 0.25
  crampy-abdominal-pain: 0.35
  cyclic-pelvic-pain: 0.55
  dyspareunia: 0.06
  episodic-course: 0.55
  intermenstrual-bleeding: 0.15
  llq-pain: 0.35
  llq-tenderness: 0.17
  low-back-pain: 0.12
  lower-abdominal-pain: 0.8
  lower-abdominal-tenderness: 0.35
  midcycle-pain: 0.9
  nausea: 0.12
  nsaid-response: 0.25
  pelvic-free-fluid: 0.4
  pelvic-pain: 0.88
  recurrent-abdominal-pain: 0.3
  rlq-pain: 0.42
  rlq-tenderness: 0.2
  simple-ovarian-cyst: 0.15
  sudden-onset: 0.38
  symptoms-resolved: 0.35
  unilateral-pelvic-pain: 0.85
  vaginal-discharge: 0.15
  worse-with-use: 0.1
