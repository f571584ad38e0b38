# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian granulosa cell tumor
synonyms: [granulosa cell tumor, adult granulosa cell tumor, juvenile granulosa cell tumor, granulosa-theca cell tumor]
mondo: MONDO:0023283
icd10cm: [D39.1, C56]
expected: 0.000005
ages: {"<15": 0.25, 15-44: 0.8, 45-64: 1.8, 65+: 1.1}
usual_ages: {from: 20, to: 74}
sex: female
broader: ovarian-cancer
urgency: routine
course: chronic
causes:
  endometrial-hyperplasia: 0.32
  ovarian-torsion: 0.06
  endometrial-cancer: 0.06
findings:
  abdominal-cystic-mass: 0.15
  abdominal-distension: 0.4
  abdominal-mass: 0.42
  abdominal-pain: 0.45
  abnormal-vaginal-bleeding: 0.55
  adnexal-mass: 0.93
  advanced-bone-age: 0.04
  amenorrhea: 0.14
  anemia: 0.2
  ascites: 0.16
  bloating: 0.25
  breast-pain: 0.17
  call-exner-bodies: 0.82
  calretinin-positive: 0.8
  cd56-positive: 0.55
  cd99-positive: 0.48
  complex-adnexal-mass: 0.78
  course-days: 0.07
  course-hours: 0.08
  course-months: 0.63
  course-weeks: 0.22
  crowded-endometrial-glands: 0.3
  deep-pelvic-tumor: 0.25
  early-puberty: 0.07
  enlarged-uterus: 0.2
  foxl2-mutation: 0.85
  hemoperitoneum: 0.08
  heterogeneous-mass: 0.5
  high-amh: 0.72
  high-androgens: 0.1
  high-ca-125: 0.3
  high-estradiol: 0.62
  high-inhibin: 0.87
  hirsutism: 0.05
  hormone-receptor-positive: 0.6
  infertility: 0.08
  inhibin-positive: 0.92
  irregular-menses: 0.27
  low-gonadotropins: 0.35
  lower-abdominal-pain: 0.35
  menorrhagia: 0.18
  nausea: 0.12
  pelvic-free-fluid: 0.3
  pelvic-pain: 0.38
  postmenopausal-bleeding: 0.35
  solid-cystic-mass: 0.72
  solid-ovarian-mass: 0.4
  sudden-abdominal-pain: 0.1
  thick-endometrium: 0.48
  vimentin-positive: 0.62
  virilization: 0.04
  wt1-positive: 0.6
