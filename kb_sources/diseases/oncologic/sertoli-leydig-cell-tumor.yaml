# yaml-language-server: $schema=../../schema/disease.json
name: Sertoli-Leydig cell tumor
synonyms: [ovarian Sertoli-Leydig cell tumor, androblastoma, arrhenoblastoma]
mondo: MONDO:0036595
icd10cm: [D39.1]
expected: 0.0000007
ages: {"<15": 0.4, 15-44: 2, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 12, to: 62}
sex: female
urgency: routine
course: chronic
findings:
  abdominal-distension: 0.3
  abdominal-mass: 0.4
  abdominal-pain: 0.4
  acne: 0.3
  adnexal-mass: 0.92
  amenorrhea: 0.55
  ascites: 0.1
  calretinin-positive: 0.75
  cd99-positive: 0.25
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.85
  course-weeks: 0.11
  deep-voice: 0.3
  dicer1-mutation: 0.35
  high-afp: 0.12
  high-androgens: 0.65
  high-ca-125: 0.2
  high-inhibin: 0.2
  hirsutism: 0.55
  infertility: 0.12
  inhibin-positive: 0.88
  irregular-menses: 0.3
  low-gonadotropins: 0.2
  patterned-hair-loss: 0.2
  pelvic-pain: 0.25
  postmenopausal-bleeding: 0.05
  reinke-crystals: 0.05
  sertoli-leydig-cells: 0.95
  solid-cystic-mass: 0.4
  solid-ovarian-mass: 0.65
  spindle-cells: 0.3
  vimentin-positive: 0.4
  virilization: 0.55
  wt1-positive: 0.4
