# yaml-language-server: $schema=../../schema/disease.json
name: Sclerosing mesenteritis
synonyms:
  - mesenteric panniculitis
  - retractile mesenteritis
  - mesenteric lipodystrophy
mondo: MONDO:0016544
icd10cm: [K65.4]
expected: 0.000015
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1.5, 65+: 2.4}
usual_ages: {from: 34, to: 82}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
causes:
  small-bowel-obstruction: 0.12
risks:
  abdominal-trauma: 2
  known-autoimmune-disease: 2
  known-cancer: 2
  prior-abdominal-surgery: 2.5
findings:
  abdominal-distension: 0.22
  abdominal-mass: 0.28
  abdominal-pain: 0.75
  abdominal-tenderness: 0.42
  anemia: 0.18
  anorexia: 0.2
  ascites: 0.1
  bloating: 0.28
  bowel-adhesion-band: 0.1
  calcified-mass: 0.18
  chronic-inflammatory-infiltrate: 0.8
  chylous-fluid: 0.05
  constipation: 0.16
  course-days: 0.2
  course-hours: 0.05
  course-months: 0.45
  course-weeks: 0.3
  diarrhea: 0.22
  dilated-small-bowel: 0.12
  early-satiety: 0.14
  epigastric-pain: 0.28
  fat-necrosis-histology: 0.78
  fatigue: 0.22
  fatty-mass: 0.25
  fdg-avid-lesion: 0.2
  fever: 0.18
  flank-pain: 0.1
  foamy-histiocytes: 0.48
  high-crp: 0.62
  high-esr: 0.58
  hypoalbuminemia: 0.12
  igg4-plasma-cells: 0.15
  incidental-presentation: 0.25
  left-sided-abdominal-pain: 0.2
  leukocytosis: 0.17
  malaise: 0.22
  mesenteric-lymphadenopathy: 0.55
  mesenteric-mass: 0.7
  misty-mesentery: 0.85
  nausea: 0.28
  night-sweats: 0.08
  periumbilical-pain: 0.35
  recurrent-abdominal-pain: 0.42
  steroid-responsive: 0.5
  vomiting: 0.2
  weight-loss: 0.26
