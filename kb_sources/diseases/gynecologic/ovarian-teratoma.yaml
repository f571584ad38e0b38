# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian teratoma
synonyms:
  - ovarian dermoid cyst
  - mature cystic teratoma
  - dermoid cyst of the ovary
  - immature ovarian teratoma
  - struma ovarii
mondo: MONDO:0005602
icd10cm: [D27]
prior: 0.00006
ages: {"<15": 0.5, 15-44: 2.1, 45-64: 0.5, 65+: 0.15}
sex: female
urgency: routine
course: chronic
causes:
  anti-nmda-receptor-encephalitis: 0.003
  ovarian-torsion: 0.12
findings:
  abdominal-distension: 0.22
  abdominal-mass: 0.28
  adnexal-mass: 0.92
  adnexal-tenderness: 0.25
  bloating: 0.16
  complex-adnexal-mass: 0.62
  constipation: 0.09
  course-days: 0.16
  course-hours: 0.12
  course-months: 0.53
  course-weeks: 0.19
  dysmenorrhea: 0.12
  dyspareunia: 0.08
  fatty-adnexal-mass: 0.85
  high-afp: 0.03
  high-ca-125: 0.18
  high-ca-19-9: 0.35
  incidental-presentation: 0.32
  irregular-menses: 0.12
  lower-abdominal-pain: 0.52
  lower-abdominal-tenderness: 0.28
  nausea: 0.15
  pelvic-heaviness: 0.2
  pelvic-pain: 0.5
  soft-tissue-calcification: 0.35
  teratoma-histology: 0.95
  unilateral-pelvic-pain: 0.38
  urinary-frequency: 0.11
  vomiting: 0.09
