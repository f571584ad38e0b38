# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian teratoma
synonyms: [ovarian dermoid cyst, mature cystic teratoma, dermoid cyst of the ovary]
mondo: MONDO:0005602
icd10cm: [D27]
expected: 0.00006
ages: {"<15": 0.5, 15-44: 2.1, 45-64: 0.5, 65+: 0.15}
usual_ages: {from: 11, to: 56}
sex: female
urgency: routine
course: chronic
causes:
  anti-nmda-receptor-encephalitis: 0.003
  ovarian-torsion: 0.12
findings:
  abdominal-cystic-mass: 0.25
  abdominal-distension: 0.22
  abdominal-mass: 0.28
  adnexal-mass: 0.92
  adnexal-tenderness: 0.25
  bloating: 0.16
  calcified-mass: 0.5
  circumscribed-mass: 0.6
  complex-adnexal-mass: 0.62
  constipation: 0.09
  course-days: 0.16
  course-hours: 0.12
  course-months: 0.53
  course-weeks: 0.19
  cystic-mass: 0.6
  deep-pelvic-tumor: 0.12
  dysmenorrhea: 0.12
  dyspareunia: 0.08
  fatty-adnexal-mass: 0.85
  fatty-mass: 0.65
  heterogeneous-mass: 0.45
  high-afp: 0.03
  high-ca-125: 0.18
  high-ca-19-9: 0.35
  high-ldh: 0.08
  incidental-presentation: 0.32
  irregular-menses: 0.12
  keratin-filled-cyst: 0.5
  llq-pain: 0.17
  low-back-pain: 0.1
  lower-abdominal-pain: 0.52
  lower-abdominal-tenderness: 0.28
  mature-adipocytes: 0.5
  mobile-mass: 0.25
  nausea: 0.15
  painless-mass: 0.15
  pelvic-free-fluid: 0.14
  pelvic-heaviness: 0.2
  pelvic-pain: 0.5
  rlq-pain: 0.2
  soft-tissue-calcification: 0.35
  solid-cystic-mass: 0.5
  sudden-abdominal-pain: 0.1
  teratoma-histology: 0.95
  unilateral-pelvic-pain: 0.38
  urinary-frequency: 0.11
  vomiting: 0.09
