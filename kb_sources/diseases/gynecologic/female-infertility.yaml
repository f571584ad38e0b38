# yaml-language-server: $schema=../../schema/disease.json
name: Female infertility
synonyms: [infertility, subfertility, tubal factor infertility, unexplained infertility]
mondo: MONDO:0021124
icd10cm: [N97]
expected: 0.00002
ages: {"<15": 0.001, 15-44: 2.5, 45-64: 0.05, 65+: 0.001}
usual_ages: {from: 24, to: 43}
urgency: routine
course: chronic
sex: female
risks:
  known-endometriosis: 6
  known-polycystic-ovaries: 5
  obesity: 1.4
  previous-pelvic-infection: 5
  prior-pelvic-surgery: 2
  smoking: 1.4
findings:
  anxiety: 0.25
  chronic-pelvic-pain: 0.1
  course-months: 0.95
  depressed-mood: 0.15
  dysmenorrhea: 0.22
  dyspareunia: 0.1
  high-gonadotropins: 0.1
  infertility: 0.95
  irregular-menses: 0.25
  low-amh: 0.22
  menorrhagia: 0.1
  normal-puberty: 0.5
  nulliparity: 0.62
  polycystic-ovaries: 0.15
  recurrent-miscarriage: 0.06
