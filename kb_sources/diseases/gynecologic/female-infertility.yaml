# yaml-language-server: $schema=../../schema/disease.json
name: Female infertility
synonyms: [female factor infertility, female subfertility, tubal factor infertility, unexplained infertility]
mondo: MONDO:0021124
icd10cm: [N97]
expected: 0.00002
ages: {"<15": 0.001, 15-44: 2.5, 45-64: 0.05, 65+: 0.001}
usual_ages: {from: 24, to: 43}
urgency: routine
course: chronic
sex: female
risks:
  fertility-treatment: 15
  known-endometriosis: 6
  known-polycystic-ovaries: 5
  obesity: 1.4
  previous-pelvic-infection: 5
  prior-pelvic-surgery: 2
  prior-sexually-transmitted-infection: 2.5
  smoking: 1.4
findings:
  amenorrhea: 0.06
  anxiety: 0.25
  bowel-adhesion-band: 0.08
  chronic-pelvic-pain: 0.1
  course-months: 0.95
  course-weeks: 0.02
  crying-spells: 0.05
  depressed-mood: 0.15
  dysmenorrhea: 0.22
  dyspareunia: 0.1
  high-gonadotropins: 0.1
  high-prolactin: 0.05
  high-tsh: 0.05
  hirsutism: 0.06
  infertility: 0.95
  intermenstrual-bleeding: 0.05
  irregular-menses: 0.25
  low-amh: 0.22
  menorrhagia: 0.1
  myometrial-mass: 0.08
  normal-puberty: 0.5
  nulliparity: 0.62
  overweight: 0.42
  pelvic-pain: 0.12
  peritoneal-implants-of-endometrium: 0.15
  polycystic-ovaries: 0.15
  recurrent-miscarriage: 0.06
  sexually-active: 0.85
